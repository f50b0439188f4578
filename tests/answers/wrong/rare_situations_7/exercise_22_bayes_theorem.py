"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _joint(network, state):
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[parent] for parent in parents)]
        total *= p if state[name] else 1 - p
    return total


def posterior__floored_logs(priors, likelihoods):
    """Wrong when a prior is 0 and the other likelihoods are tiny."""
    joint = np.exp(np.log(np.maximum(priors, 1e-30)) + np.log(likelihoods))
    return joint / joint.sum()


def posterior__uninformative_shortcut(priors, likelihoods):
    """Wrong when all the likelihoods are tiny but differ."""
    if np.allclose(likelihoods, likelihoods[0]):
        return priors.copy()
    joint = priors * likelihoods
    return joint / joint.sum()


def joint_probability__and_or_choice(network, assignment):
    """Wrong when a variable is 1 although its probability is 0."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[parent] for parent in parents)]
        total *= assignment[name] and p or 1 - p
    return total


def joint_probability__table_by_position(network, assignment):
    """Wrong when a table's keys are not in counting order."""
    total = 1.0
    for name, (parents, table) in network.items():
        position = sum(assignment[parent] << i for i, parent in enumerate(parents[::-1]))
        p = list(table.values())[position]
        total *= p if assignment[name] else 1 - p
    return total


def query__parents_known_shortcut(network, name, evidence):
    """Wrong when all the parents and also a descendant are observed."""
    parents, table = network[name]
    if parents and all(parent in evidence for parent in parents):
        return table[tuple(evidence[parent] for parent in parents)]
    totals = [0.0, 0.0]
    free = [other for other in network if other not in evidence]
    for values in itertools.product([0, 1], repeat=len(free)):
        state = {**evidence, **dict(zip(free, values))}
        totals[state[name]] += _joint(network, state)
    return totals[1] / sum(totals)


def query__via_odds(network, name, evidence):
    """Wrong when the evidence makes the variable certain to be 1."""
    totals = [0.0, 0.0]
    free = [other for other in network if other not in evidence]
    for values in itertools.product([0, 1], repeat=len(free)):
        state = {**evidence, **dict(zip(free, values))}
        totals[state[name]] += _joint(network, state)
    odds = totals[1] / totals[0]
    return odds / (1 + odds)
