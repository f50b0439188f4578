"""Model-written right answers, written from the stub alone."""

import math


def posterior__plain_loop(priors, likelihoods):
    products = [p * q for p, q in zip(priors.tolist(), likelihoods.tolist())]
    return [value / sum(products) for value in products]


def _factor(network, name, state):
    parents, table = network[name]
    p = table[tuple(state[parent] for parent in parents)]
    return p if state[name] else 1 - p


def joint_probability__logarithms(network, assignment):
    factors = [_factor(network, name, assignment) for name in assignment]
    return math.exp(sum(map(math.log, factors))) if all(factors) else 0


def _marginal(network, state):
    for name in network:
        if name not in state:
            return sum(_marginal(network, {**state, name: value}) for value in (0, 1))
    return math.prod(_factor(network, name, state) for name in network)


def query__recursion(network, name, evidence):
    return _marginal(network, {**evidence, name: 1}) / _marginal(network, evidence)
