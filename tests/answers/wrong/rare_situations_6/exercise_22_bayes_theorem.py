"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _joint(network, state):
    result = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[parent] for parent in parents)]
        result *= p if state[name] else 1 - p
    return result


def posterior__tiny_evidence_keeps_prior(priors, likelihoods):
    """Wrong when all the likelihoods are tiny."""
    products = priors * likelihoods
    if products.sum() < 1e-30:
        return priors.copy()
    return products / products.sum()


def posterior__likelihoods_as_probabilities(priors, likelihoods):
    """Wrong when a likelihood is a density above 1."""
    products = priors * np.clip(likelihoods, 0, 1)
    return products / products.sum()


def joint_probability__sum_of_math_logs(network, assignment):
    """Wrong when a factor is exactly 0."""
    total = 0.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[parent] for parent in parents)]
        total += math.log(p if assignment[name] else 1 - p)
    return math.exp(total)


def joint_probability__table_by_position(network, assignment):
    """Wrong when a table's entries are not listed in binary order."""
    result = 1.0
    for name, (parents, table) in network.items():
        position = 0
        for parent in parents:
            position = 2 * position + assignment[parent]
        p = list(table.values())[position]
        result *= p if assignment[name] else 1 - p
    return result


def query__known_parents_shortcut(network, name, evidence):
    """Wrong when all parents of the variable are observed, and so is a child."""
    parents, table = network[name]
    if parents and all(parent in evidence for parent in parents):
        return table[tuple(evidence[parent] for parent in parents)]
    free = [other for other in network if other not in evidence]
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(free)):
        state = {**evidence, **dict(zip(free, values))}
        totals[state[name]] += _joint(network, state)
    return totals[1] / sum(totals)


def query__skips_negligible_states(network, name, evidence):
    """Wrong when the evidence is extremely improbable."""
    free = [other for other in network if other not in evidence]
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(free)):
        state = {**evidence, **dict(zip(free, values))}
        p = _joint(network, state)
        if p > 1e-12:
            totals[state[name]] += p
    return totals[1] / sum(totals)
