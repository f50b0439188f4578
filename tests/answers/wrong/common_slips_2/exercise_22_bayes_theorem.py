"""Model-written wrong answers, written from the stub alone."""

from itertools import product

import numpy as np


def _joint(network, state):
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[q] for q in parents)]
        total *= p if state[name] else 1 - p
    return total


def posterior__ignores_priors(priors, likelihoods):
    """Ignores the priors."""
    s = likelihoods
    return s / s.sum()


def posterior__wrong_evidence(priors, likelihoods):
    """Divides by the sum of the likelihoods."""
    s = priors * likelihoods
    return s / likelihoods.sum()


def posterior__floored_evidence(priors, likelihoods):
    """Floors the denominator at machine epsilon."""
    s = priors * likelihoods
    return s / max(s.sum(), np.finfo(float).eps)


def joint_probability__skips_zeros(network, assignment):
    """Leaves out variables that are 0."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in parents)]
        total *= p if assignment[name] else 1
    return total


def joint_probability__assignment_order(network, assignment):
    """Orders the parents as in the assignment."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in assignment if q in parents)]
        total *= p if assignment[name] else 1 - p
    return total


def joint_probability__clipped(network, assignment):
    """Clips probabilities of 0 and 1."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in parents)]
        p = min(max(p, 1e-6), 1 - 1e-6)
        total *= p if assignment[name] else 1 - p
    return total


def query__unnormalised(network, name, evidence):
    """Does not divide by the probability of the evidence."""
    top = bottom = 0.0
    for values in product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[q] == v for q, v in evidence.items()):
            p = _joint(network, state)
            bottom += p
            top += p * state[name]
    return top


def query__parents_only(network, name, evidence):
    """Uses only the evidence on parents."""
    top = bottom = 0.0
    for values in product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[q] == v for q, v in evidence.items() if q in network[name][0]):
            p = _joint(network, state)
            bottom += p
            top += p * state[name]
    return top / bottom


def query__any_with_guard(network, name, evidence):
    """Needs just one piece of evidence to agree."""
    top = bottom = 0.0
    for values in product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if not evidence or any(state[q] == v for q, v in evidence.items()):
            p = _joint(network, state)
            bottom += p
            top += p * state[name]
    return top / bottom
