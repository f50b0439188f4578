"""Model-written wrong answers, written from the curriculum alone."""

from itertools import product

import numpy as np


def _factor(network, name, assignment):
    parents, table = network[name]
    p = table[tuple(assignment[parent] for parent in parents)]
    return p if assignment[name] else 1 - p


def _enumerate(network, names, name, evidence):
    free = [v for v in names if v not in evidence]
    totals = [0.0, 0.0]
    for values in product((0, 1), repeat=len(free)):
        world = {**evidence, **dict(zip(free, values))}
        totals[world[name]] += np.prod([_factor(network, v, world) for v in names])
    return totals


def posterior__priors_when_evidence_small(priors, likelihoods):
    """Guards the division with isclose, so evidence below 1e-8 returns the priors."""
    joint = np.multiply(priors, likelihoods)
    if np.isclose(joint.sum(), 0):
        return np.array(priors, dtype=float)
    return joint / joint.sum()


def posterior__drops_impossible(priors, likelihoods):
    """Skips zeros before taking logs, so an impossible hypothesis has no entry."""
    logs = np.array([np.log(p) + np.log(q) for p, q in zip(priors, likelihoods) if p and q])
    weights = np.exp(logs - logs.max())
    return weights / weights.sum()


def joint_probability__parents_in_network_order(network, assignment):
    """Builds the key in the network's order; wrong when parents are listed another way."""
    result = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[v] for v in network if v in parents)]
        result *= p if assignment[name] else 1 - p
    return result


def joint_probability__skips_zero_factors(network, assignment):
    """Leaves log(0) out of the sum, so an impossible assignment gets a positive value."""
    factors = [_factor(network, name, assignment) for name in network]
    return float(np.exp(sum(np.log(f) for f in factors if f > 0)))


def query__prunes_distant_descendants(network, name, evidence):
    """Keeps only the node, its children and their ancestors; misses a grandchild's evidence."""
    keep = {name} | {v for v in network if name in network[v][0]}
    for _ in network:
        keep |= {parent for v in keep for parent in network[v][0]}
    totals = _enumerate(network, [v for v in network if v in keep], name, evidence)
    return totals[1] / sum(totals)


def query__epsilon_in_evidence(network, name, evidence):
    """Adds 1e-12 to the denominator; shows when the evidence is rarer than one in a million."""
    totals = _enumerate(network, list(network), name, evidence)
    return totals[1] / (sum(totals) + 1e-12)
