"""Model-written right answers that differ in their method."""

import itertools
import math
import statistics

import numpy as np
import pandas as pd


def _distances(X):
    return np.linalg.norm(X[:, None] - X, axis=2)


def _expanded_distances(X):
    X = X.astype(float)
    G = (X[:, None] * X).sum(axis=2)
    return np.sqrt(np.maximum(np.diag(G)[:, None] + np.diag(G) - 2 * G, 0))


def _pair_mean(X, labels, same):
    mean, count = 0.0, 0
    for (a, p), (b, q) in itertools.combinations(zip(X.tolist(), labels.tolist()), 2):
        if (p == q) == same:
            count += 1
            mean += (math.dist(a, b) - mean) / count
    return mean


def intracluster_distance__running_mean(X, labels):
    return _pair_mean(X, labels, True)


def intracluster_distance__expanded_square(X, labels):
    return _expanded_distances(X)[np.triu(labels[:, None] == labels, 1)].mean()


def intracluster_distance__blocks(X, labels):
    blocks = [X[labels == label] for label in np.unique(labels)]
    return sum(_distances(B).sum() for B in blocks) / sum(len(B) * (len(B) - 1) for B in blocks)


def intercluster_distance__running_mean(X, labels):
    return _pair_mean(X, labels, False)


def intercluster_distance__expanded_square(X, labels):
    return np.average(_expanded_distances(X), weights=labels[:, None] != labels)


def intercluster_distance__all_minus_within(X, labels):
    blocks = [X[labels == label] for label in np.unique(labels)]
    total = _distances(X).sum() - sum(_distances(B).sum() for B in blocks)
    return total / (len(X) ** 2 - sum(len(B) ** 2 for B in blocks))


def silhouette_samples__three_cases(X, labels):
    rows, names, result = X.tolist(), labels.tolist(), []
    for i, row in enumerate(rows):
        groups = {}
        for j, other in enumerate(rows):
            if j != i:
                groups.setdefault(names[j], []).append(math.dist(row, other))
        if names[i] not in groups:
            result.append(0)
            continue
        a = statistics.fmean(groups.pop(names[i]))
        b = min(map(statistics.fmean, groups.values()))
        result.append(1 - a / b if a < b else b / a - 1 if a > b else 0)
    return result


def silhouette_samples__expanded_square(X, labels):
    members = labels[:, None] == np.unique(labels)
    sums, sizes = _expanded_distances(X) @ members, members.sum(axis=0)
    mates = sizes[members.argmax(axis=1)] - 1
    a = sums[members] / mates
    b = np.where(members, np.inf, sums / sizes).min(axis=1)
    return np.where(mates > 0, (b - a) / np.maximum(a, b), 0.0)


def silhouette_samples__groupby(X, labels):
    D = _distances(X)
    np.fill_diagonal(D, np.nan)
    means = pd.DataFrame(D).groupby(labels).mean()
    own = means.index.to_numpy()[:, None] == labels
    a, b = means.where(own).max(), means.mask(own).min()
    return ((b - a) / np.maximum(a, b)).fillna(0.0)


def silhouette_score__shares_added(X, labels):
    return sum(s / len(X) for s in silhouette_samples__three_cases(X, labels))


def silhouette_score__expanded_square(X, labels):
    return silhouette_samples__expanded_square(X, labels).mean()


def silhouette_score__weighted_clusters(X, labels):
    groups = silhouette_samples__groupby(X, labels).groupby(labels)
    return np.average(groups.mean(), weights=groups.size())
