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


def posterior__guarded_sum(priors, likelihoods):
    """Wrong when all likelihoods are tiny."""
    joint = priors * likelihoods
    return joint / max(joint.sum(), 1e-15)


def posterior__drops_impossible(priors, likelihoods):
    """Wrong when a prior is exactly 0."""
    possible = priors > 0
    logs = np.log(priors[possible]) + np.log(likelihoods[possible])
    scores = np.exp(logs - logs.max())
    return scores / scores.sum()


def joint_probability__math_log(network, assignment):
    """Wrong when a factor is exactly 0."""
    total = 0.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[parent] for parent in parents)]
        total += math.log(p if assignment[name] else 1 - p)
    return math.exp(total)


def joint_probability__table_by_position(network, assignment):
    """Wrong when a table does not list its entries in binary counting order."""
    result = 1.0
    for name, (parents, table) in network.items():
        position = 0
        for parent in parents:
            position = 2 * position + assignment[parent]
        p = list(table.values())[position]
        result *= p if assignment[name] else 1 - p
    return result


def query__parents_suffice(network, name, evidence):
    """Wrong when all parents of the variable are observed, and so is a descendant."""
    parents, table = network[name]
    if parents and all(parent in evidence for parent in parents):
        return table[tuple(evidence[parent] for parent in parents)]
    hidden = [other for other in network if other not in evidence]
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(hidden)):
        state = {**evidence, **dict(zip(hidden, values))}
        totals[state[name]] += _joint(network, state)
    return totals[1] / sum(totals)


def query__name_in_name(network, name, evidence):
    """Wrong when another variable's name is part of the queried name."""
    hidden = [other for other in network if other not in evidence and other not in name]
    totals = [0.0, 0.0]
    for value, *values in itertools.product([0, 1], repeat=len(hidden) + 1):
        state = {**evidence, **dict(zip(hidden, values)), name: value}
        totals[value] += _joint(network, state)
    return totals[1] / sum(totals)
