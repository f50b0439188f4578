"""Model-written wrong answers, written from the stub alone."""

import itertools


def _joint(network, state):
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[q] for q in parents)]
        total *= p if state[name] else 1 - p
    return total


def posterior__likelihood_sum(priors, likelihoods):
    """Divides by the sum of the likelihoods."""
    joint = priors * likelihoods
    return joint / likelihoods.sum()


def posterior__adds(priors, likelihoods):
    """Adds prior and likelihood."""
    joint = priors + likelihoods
    return joint / joint.sum()


def posterior__floored_evidence(priors, likelihoods):
    """Floors the evidence at 1e-15."""
    joint = priors * likelihoods
    return joint / max(joint.sum(), 1e-15)


def joint_probability__roots_always_true(network, assignment):
    """Never takes the complement for a root."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in parents)]
        total *= p if assignment[name] or not parents else 1 - p
    return total


def joint_probability__assignment_order(network, assignment):
    """Reads the parents in the assignment's order."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in assignment if q in parents)]
        total *= p if assignment[name] else 1 - p
    return total


def joint_probability__and_or_idiom(network, assignment):
    """Uses and/or, which turns a probability of 0 into 1."""
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in parents)]
        total *= assignment[name] and p or 1 - p
    return total


def query__evidence_all_true(network, name, evidence):
    """Takes all evidence to be 1."""
    top = bottom = 0.0
    for values in itertools.product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[q] == 1 for q, v in evidence.items()):
            p = _joint(network, state)
            bottom += p
            top += p * state[name]
    return top / bottom


def query__parents_only(network, name, evidence):
    """Heeds only evidence on the variable's parents."""
    top = bottom = 0.0
    for values in itertools.product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[q] == v for q, v in evidence.items() if q in network[name][0]):
            p = _joint(network, state)
            bottom += p
            top += p * state[name]
    return top / bottom


def query__epsilon(network, name, evidence):
    """Adds an epsilon to the probability of the evidence."""
    top = bottom = 0.0
    for values in itertools.product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[q] == v for q, v in evidence.items()):
            p = _joint(network, state)
            bottom += p
            top += p * state[name]
    return top / (bottom + 1e-12)
