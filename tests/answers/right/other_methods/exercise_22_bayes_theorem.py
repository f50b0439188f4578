"""Model-written right answers that differ in their method."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pandas as pd


def _factors(network, state):
    for name, (parents, table) in network.items():
        p = table[tuple(state[parent] for parent in parents)]
        yield p if state[name] else 1 - p


def _probability(network, known):
    missing = [name for name in network if name not in known]
    if not missing:
        return math.prod(_factors(network, known))
    return sum(_probability(network, {**known, missing[0]: value}) for value in (1, 0))


def posterior__lists(priors, likelihoods):
    products = [p * q for p, q in zip(priors.tolist(), likelihoods.tolist())]
    total = math.fsum(products)
    return [value / total for value in products]


def posterior__logs(priors, likelihoods):
    scores = np.log(priors) + np.log(likelihoods)
    return np.exp(scores - np.logaddexp.reduce(scores))


def posterior__update_factor(priors, likelihoods):
    return priors * (likelihoods / np.dot(priors, likelihoods))


def joint_probability__logs(network, assignment):
    return np.exp(np.log(list(_factors(network, assignment))).sum())


def joint_probability__bernoulli_powers(network, assignment):
    result = 1
    for name, value in assignment.items():
        parents, table = network[name]
        p = table[tuple(map(assignment.get, parents))]
        result *= p**value * (1 - p) ** (1 - value)
    return result


def joint_probability__fractions(network, assignment):
    return float(math.prod(map(Fraction, _factors(network, assignment))))


def query__recursive_sums(network, name, evidence):
    return _probability(network, {**evidence, name: 1}) / _probability(network, evidence)


def query__one_minus_zero(network, name, evidence):
    hidden = [variable for variable in network if variable not in evidence]
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(hidden)):
        state = dict(zip(hidden, values)) | evidence
        totals[state[name]] += joint_probability__bernoulli_powers(network, state)
    return 1 - totals[0] / sum(totals)


def query__table_of_states(network, name, evidence):
    table = pd.DataFrame(itertools.product([0, 1], repeat=len(network)), columns=list(network))
    for variable, value in evidence.items():
        table = table[table[variable] == value]
    weights = [joint_probability__logs(network, state) for state in table.to_dict("records")]
    return np.average(table[name], weights=weights)
