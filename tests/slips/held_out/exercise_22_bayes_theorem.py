import numpy as np

import itertools

def posterior(priors, likelihoods):
    products = []
    for i in range(len(priors)):
        products.append(priors[i] * likelihoods[i])
    total = sum(products)
    # slip: total = sum(likelihoods)
    for i in range(len(products)):
        products[i] = products[i] / total
        # slip: products[i] = products[i] / sum(products)
    return np.array(products)

def joint_probability(network, assignment):
    prob = 1
    # slip: prob = 0
    for name in network:
        parents, table = network[name]
        key = []
        for parent in parents:
            key.append(assignment[parent])
            # slip: key.append(assignment[name])
        p = table[tuple(key)]
        if assignment[name] == 1:
            prob *= p
        else:
            prob *= 1 - p
            # gap: prob *= p
    return prob

def query(network, name, evidence):
    names = list(network)
    top = 0
    bottom = 0
    for values in itertools.product([0, 1], repeat=len(names)):
        state = dict(zip(names, values))
        ok = True
    # moved: -2
        for e in evidence:
            if state[e] != evidence[e]:
                ok = False
        if ok:
            p = joint_probability(network, state)
            bottom += p
            if state[name] == 1:
                top += p
    return top / bottom
    # gap: return top
