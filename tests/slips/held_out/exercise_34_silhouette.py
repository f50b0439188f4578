import numpy as np

import math

def intracluster_distance(X, labels):
    total = 0
    pairs = 0
    for i in range(len(X)):
        for j in range(i + 1, len(X)):
        # slip: for j in range(i, len(X)):
            if labels[i] == labels[j]:
                total += math.dist(X[i], X[j])
                pairs += 1
            # slip: pairs += 1
    return total / pairs

def intercluster_distance(X, labels):
    found = []
    for i in range(len(X)):
        for j in range(i):
            if labels[i] != labels[j]:
            # slip: if labels[i] == labels[j]:
                found.append(math.dist(X[i], X[j]))
    return sum(found) / len(found)

def silhouette_samples(X, labels):
    s = np.zeros(len(X))
    for i in range(len(X)):
        own = []
        others = {}
        for j in range(len(X)):
            d = math.dist(X[i], X[j])
            if labels[j] != labels[i]:
                others.setdefault(labels[j], []).append(d)
            elif j != i:
            # gap: else:
                own.append(d)
        if len(own) == 0:
            continue
            # slip: break
        a = sum(own) / len(own)
        b = math.inf
        for ds in others.values():
            b = min(b, sum(ds) / len(ds))
            # gap: b = sum(ds) / len(ds)
        s[i] = (b - a) / max(a, b)
    return s

def silhouette_score(X, labels):
    s = silhouette_samples(X, labels)
    return sum(s) / len(s)
