import math

import numpy as np


def intracluster_distance(X, labels):
    total = 0
    count = 0
    for i in range(len(X)):
        for j in range(i + 1, len(X)):
        # slip: for j in range(i, len(X)):
            if labels[i] == labels[j]:
                total += math.dist(X[i], X[j])
                count += 1
            # slip: count += 1
    return total / count


def intercluster_distance(X, labels):
    distances = []
    for i in range(len(X)):
        for j in range(i):
            if labels[i] != labels[j]:
                distances.append(math.dist(X[i], X[j]))
    return np.mean(distances)


def silhouette_samples(X, labels):
    scores = []
    for i in range(len(X)):
        own = [j for j in range(len(X)) if labels[j] == labels[i] and j != i]
        # gap: own = [j for j in range(len(X)) if labels[j] == labels[i]]
        if len(own) == 0:
            scores.append(0.0)
            continue
            # gap:
        a = np.mean([math.dist(X[i], X[j]) for j in own])
        b = math.inf
        for label in set(labels):
            if label != labels[i]:
                mean = np.mean([math.dist(X[i], row) for row in X[labels == label]])
                b = min(b, mean)
                # gap: b = mean
        scores.append((b - a) / max(a, b))
    return np.array(scores)


def silhouette_score(X, labels):
    return np.mean(silhouette_samples(X, labels))
