"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _joint(network, state):
    total = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[q] for q in parents)]
        total *= p if state[name] else 1 - p
    return total


def posterior__uninformative(priors, likelihoods):
    """Wrong when all likelihoods are tiny, so that they look equal."""
    if np.ptp(likelihoods) < 1e-100:
        return _f(priors)
    joint = priors * likelihoods
    return joint / joint.sum()


def posterior__clipped_likelihood(priors, likelihoods):
    """Wrong when a likelihood is a density above 1."""
    likelihoods = np.clip(likelihoods, 0, 1)
    joint = priors * likelihoods
    return joint / joint.sum()


def joint_probability__sorted_parents(network, assignment):
    """Wrong when a node's parents are not listed in alphabetical order."""
    network = {name: (sorted(parents), table) for name, (parents, table) in network.items()}
    return _joint(network, assignment)


def joint_probability__skips_certain(network, assignment):
    """Wrong when the state contradicts a table entry of exactly 0 or 1."""
    logs = []
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in parents)]
        if 0 < p < 1:
            logs.append(math.log(p if assignment[name] else 1 - p))
    return math.exp(sum(logs))


def query__denominator_floor(network, name, evidence):
    """Wrong when the evidence has a probability below 1e-12."""
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[k] == v for k, v in evidence.items()):
            totals[state[name]] += _joint(network, state)
    return totals[1] / max(sum(totals), 1e-12)


def query__parents_known(network, name, evidence):
    """Wrong when all parents are observed and so is a descendant."""
    parents, table = network[name]
    if parents and all(q in evidence for q in parents):
        return table[tuple(evidence[q] for q in parents)]
    totals = [0.0, 0.0]
    for values in itertools.product([0, 1], repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[k] == v for k, v in evidence.items()):
            totals[state[name]] += _joint(network, state)
    return totals[1] / sum(totals)
