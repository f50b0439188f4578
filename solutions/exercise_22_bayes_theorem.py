"""Bayes' theorem and belief networks: reference solution."""

import math
from itertools import product

import numpy as np


def posterior(priors: np.ndarray, likelihoods: np.ndarray) -> np.ndarray:
    joint = priors * likelihoods
    return joint / joint.sum()


def joint_probability(network: dict, assignment: dict[str, int]) -> float:
    def factor(name: str) -> float:
        parents, table = network[name]
        p = table[tuple(assignment[parent] for parent in parents)]
        return p if assignment[name] else 1 - p

    return float(math.prod(map(factor, network)))


def query(network: dict, name: str, evidence: dict[str, int]) -> float:
    def probability(known: dict[str, int]) -> float:
        hidden = [variable for variable in network if variable not in known]
        choices = [[(variable, 0), (variable, 1)] for variable in hidden]
        return sum(joint_probability(network, known | dict(rest)) for rest in product(*choices))

    return probability(evidence | {name: 1}) / probability(evidence)
