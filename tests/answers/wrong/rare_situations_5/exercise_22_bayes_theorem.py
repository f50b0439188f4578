"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _joint(network, state):
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[parent] for parent in parents)]
        total *= p if state[name] else 1 - p
    return total


def posterior__floor_before_log(priors, likelihoods):
    """Wrong when a prior is 0 and the other likelihoods are tiny."""
    logs = np.log(np.maximum(priors, 1e-15)) + np.log(np.maximum(likelihoods, 1e-300))
    products = np.exp(logs - logs.max())
    return products / products.sum()


def posterior__uninformative_shortcut(priors, likelihoods):
    """Wrong when all likelihoods are below 1e-8 and so look equal."""
    if np.allclose(likelihoods, likelihoods[0]):
        return priors.astype(float)
    products = priors * likelihoods
    return products / products.sum()


def joint_probability__math_logs(network, assignment):
    """Wrong when a factor is exactly 0."""
    total = 0.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[parent] for parent in parents)]
        total += math.log(p if assignment[name] else 1 - p)
    return math.exp(total)


def joint_probability__table_by_position(network, assignment):
    """Wrong when a table's keys are not listed in counting order."""
    total = 1.0
    for name, (parents, table) in network.items():
        place = sum(assignment[parent] << i for i, parent in enumerate(reversed(parents)))
        p = list(table.values())[place]
        total *= p if assignment[name] else 1 - p
    return total


def query__parents_known(network, name, evidence):
    """Wrong when all parents of the variable are observed, and a child too."""
    parents, table = network[name]
    if parents and all(parent in evidence for parent in parents):
        return table[tuple(evidence[parent] for parent in parents)]
    free = [other for other in network if other not in evidence]
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(free)):
        state = {**dict(zip(free, values)), **evidence}
        totals[state[name]] += _joint(network, state)
    return totals[1] / sum(totals)


def query__negligible_evidence(network, name, evidence):
    """Wrong when the evidence has a probability below 1e-12."""
    free = [other for other in network if other not in evidence]
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(free)):
        state = {**dict(zip(free, values)), **evidence}
        totals[state[name]] += _joint(network, state)
    return totals[1] / max(sum(totals), 1e-12)
