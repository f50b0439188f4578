import itertools

import numpy as np


def posterior(priors, likelihoods):
    joint = []
    for i in range(len(priors)):
        joint.append(priors[i] * likelihoods[i])
    total = sum(joint)
    # slip: total = sum(likelihoods)
    return np.array([value / total for value in joint])


def joint_probability(network, assignment):
    result = 1.0
    # slip: result = 0.0
    for name in network:
        parents, table = network[name]
        key = []
        for parent in parents:
            key.append(assignment[parent])
        p = table[tuple(key)]
        # gap: p = table[key]
        if assignment[name] == 0:
            p = 1 - p
        result *= p
    return result


def query(network, name, evidence):
    hidden = [other for other in network if other not in evidence]
    # gap: hidden = [other for other in network]
    top = 0
    bottom = 0
    for values in itertools.product([0, 1], repeat=len(hidden)):
        assignment = dict(evidence)
        # gap: assignment = evidence
        for i in range(len(hidden)):
            assignment[hidden[i]] = values[i]
        p = joint_probability(network, assignment)
        bottom += p
        if assignment[name] == 1:
            top += p
    return top / bottom
