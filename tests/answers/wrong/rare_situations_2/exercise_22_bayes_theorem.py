"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _joint(network, state):
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[q] for q in parents)]
        total *= p if state[name] else 1 - p
    return total


def posterior__log_floor(priors, likelihoods):
    """Wrong when an entry is 0 and the others are extremely small."""
    joint = priors * np.maximum(likelihoods, 1e-300)
    return joint / joint.sum()


def posterior__probabilities_clipped(priors, likelihoods):
    """Wrong when a likelihood is a density above 1."""
    joint = priors * np.clip(likelihoods, 0, 1)
    return joint / joint.sum()


def joint_probability__sorted_parents(network, assignment):
    """Wrong when parents are not listed alphabetically."""
    network = {name: (sorted(parents), table) for name, (parents, table) in network.items()}
    return _joint(network, assignment)


def joint_probability__zero_is_missing(network, assignment):
    """Wrong when a table holds exactly 0."""
    network = {n: (q, {s: p or 0.5 for s, p in t.items()}) for n, (q, t) in network.items()}
    return _joint(network, assignment)


def query__impossible_guard(network, name, evidence):
    """Wrong when the evidence is extremely improbable."""
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[e] == v for e, v in evidence.items()):
            totals[state[name]] += _joint(network, state)
    return totals[1] / sum(totals) if sum(totals) > 1e-12 else 0.0


def query__table_shortcut(network, name, evidence):
    """Wrong when all parents are observed and so is a child."""
    parents, table = network[name]
    if parents and all(q in evidence for q in parents):
        return table[tuple(evidence[q] for q in parents)]
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[e] == v for e, v in evidence.items()):
            totals[state[name]] += _joint(network, state)
    return totals[1] / sum(totals)
