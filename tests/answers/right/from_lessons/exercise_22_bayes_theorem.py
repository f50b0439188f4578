"""Model-written right answers."""

import itertools

import numpy as np


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _joint(network, state):
    product = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[parent] for parent in parents)]
        product *= p if state[name] == 1 else 1 - p
    return product


def posterior__loops(priors, likelihoods):
    total = _dot(priors, likelihoods)
    return [a * b / total for a, b in zip(likelihoods, priors)]


def posterior__logs(priors, likelihoods):
    logs = np.log(priors) + np.log(likelihoods)
    return np.exp(logs - np.logaddexp.reduce(logs))


def joint_probability__loops(network, assignment):
    return _joint(network, assignment)


def joint_probability__bernoulli(network, assignment):
    p = np.array(
        [table[tuple(map(assignment.get, parents))] for parents, table in network.values()]
    )
    x = np.array([assignment[name] for name in network])
    return np.prod(p**x * (1 - p) ** (1 - x))


def query__all_states(network, name, evidence):
    top = bottom = 0.0
    for values in itertools.product([0, 1], repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[key] == value for key, value in evidence.items()):
            p = _joint(network, state)
            bottom += p
            top += p * state[name]
    return top / bottom


def query__recursion(network, name, evidence):
    def marginal(state):
        for other in network:
            if other not in state:
                return marginal({**state, other: 0}) + marginal({**state, other: 1})
        return _joint(network, state)

    return 1 - marginal({**evidence, name: 0}) / marginal(evidence)
