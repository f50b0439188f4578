"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _joint(network, state):
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[q] for q in parents)]
        total *= p if state[name] else 1 - p
    return total


def posterior__floors_priors(priors, likelihoods):
    """Wrong when a prior is 0 and the other likelihoods are tiny."""
    joint = np.maximum(priors, 1e-15) * likelihoods
    return joint / joint.sum()


def posterior__caps_likelihoods(priors, likelihoods):
    """Wrong when a likelihood is above 1."""
    joint = _f(priors) * np.minimum(likelihoods, 1.0)
    return joint / joint.sum()


def joint_probability__and_or_idiom(network, assignment):
    """Wrong when a variable is 1 although its table gives exactly 0."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in parents)]
        total *= assignment[name] and p or 1 - p
    return total


def joint_probability__table_by_position(network, assignment):
    """Wrong when a table does not list its entries in counting order."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = list(table.values())[sum(assignment[q] << i for i, q in enumerate(parents[::-1]))]
        total *= p if assignment[name] else 1 - p
    return total


def query__parents_suffice(network, name, evidence):
    """Wrong when all parents and also a descendant are observed."""
    parents, table = network[name]
    if parents and all(q in evidence for q in parents):
        return table[tuple(evidence[q] for q in parents)]
    free = [v for v in network if v not in evidence]
    mass = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(free)):
        state = {**evidence, **dict(zip(free, values))}
        mass[state[name]] += _joint(network, state)
    return mass[1] / sum(mass)


def query__impossible_guard(network, name, evidence):
    """Wrong when the evidence has a probability below 1e-12."""
    free = [v for v in network if v not in evidence]
    mass = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(free)):
        state = {**evidence, **dict(zip(free, values))}
        mass[state[name]] += _joint(network, state)
    return mass[1] / sum(mass) if sum(mass) > 1e-12 else 0.0
