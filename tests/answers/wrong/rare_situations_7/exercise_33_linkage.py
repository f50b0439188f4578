"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _squared(A, B):
    return ((A[:, None] - B[None]) ** 2).sum(axis=2)


def _distances(A, B):
    return np.sqrt(_squared(A, B))


def _between(A, B, method):
    if method == "ward":
        factor = 2 * len(A) * len(B) / (len(A) + len(B))
        return np.sqrt(factor) * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_distances(A, B))


def cluster_distance__ignore_zero_distances(A, B, method):
    """Wrong when the two clusters share a point."""
    if method == "ward":
        factor = 2 * len(A) * len(B) / (len(A) + len(B))
        return float(np.sqrt(factor) * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0)))
    D = _distances(A, B)
    D = D[D > 0] if D.any() else D
    return float({"single": np.min, "complete": np.max, "average": np.mean}[method](D))


def cluster_distance__clusters_as_sets(A, B, method):
    """Wrong when a cluster holds the same point twice."""
    A, B = np.unique(A, axis=0), np.unique(B, axis=0)
    if method == "ward":
        factor = 2 * len(A) * len(B) / (len(A) + len(B))
        return float(np.sqrt(factor) * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0)))
    D = _distances(A, B)
    return float({"single": np.min, "complete": np.max, "average": np.mean}[method](D))


def linkage__table_like_data(X, method):
    """Wrong when X holds integers and a merge distance does not."""
    clusters = {i: [i] for i in range(len(X))}
    table = []
    while len(clusters) > 1:
        pairs = [
            (_between(X[clusters[i]], X[clusters[j]], method), i, j)
            for i, j in itertools.combinations(clusters, 2)
        ]
        d, i, j = min(pairs)
        merged = clusters.pop(i) + clusters.pop(j)
        clusters[len(X) + len(table)] = merged
        table.append([i, j, d, len(merged)])
    return np.array(table, dtype=X.dtype)


def linkage__rounded_for_ties(X, method):
    """Wrong when the rows are less than about 1e-8 apart."""
    clusters = {i: [i] for i in range(len(X))}
    table = []
    while len(clusters) > 1:
        pairs = [
            (_between(X[clusters[i]], X[clusters[j]], method), i, j)
            for i, j in itertools.combinations(clusters, 2)
        ]
        d, i, j = min(pairs, key=lambda pair: round(pair[0], 7))
        merged = clusters.pop(i) + clusters.pop(j)
        clusters[len(X) + len(table)] = merged
        table.append([i, j, d, len(merged)])
    return np.array(table, dtype=float)


def cut_tree__tolerant_height(Z, height):
    """Wrong when a merge lies barely above the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for step, (i, j, distance, _) in enumerate(Z):
        if distance <= height or np.isclose(distance, height):
            labels[(labels == i) | (labels == j)] = n + step
    return labels


def cut_tree__nonpositive_height(Z, height):
    """Wrong when the height is 0 and some merges are at distance 0."""
    n = len(Z) + 1
    labels = np.arange(n)
    if height <= 0:
        return labels
    for step, (i, j, distance, _) in enumerate(Z):
        if distance <= height:
            labels[(labels == i) | (labels == j)] = n + step
    return labels
