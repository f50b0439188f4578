"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def _between(A, B, method):
    if method == "ward":
        factor = np.sqrt(2 * len(A) * len(B) / (len(A) + len(B)))
        return factor * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_distances(A, B))


def cluster_distance__positive_distances(A, B, method):
    """Wrong when the clusters share a point."""
    if method == "ward":
        return _between(A, B, method)
    D = _distances(A, B)
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](D[D > 0])


def cluster_distance__point_sets(A, B, method):
    """Wrong when a cluster holds the same point twice, with average or Ward linkage."""
    return _between(np.unique(A, axis=0), np.unique(B, axis=0), method)


def linkage__zero_is_missing(X, method):
    """Wrong when two rows are equal."""
    clusters = {i: [i] for i in range(len(X))}
    table = []
    for new in range(len(X), 2 * len(X) - 1):
        pairs = itertools.combinations(clusters, 2)
        gaps = {(a, b): _between(X[clusters[a]], X[clusters[b]], method) for a, b in pairs}
        a, b = min(gaps, key=lambda pair: gaps[pair] or np.inf)
        clusters[new] = clusters.pop(a) + clusters.pop(b)
        table.append([a, b, gaps[a, b], len(clusters[new])])
    return np.array(table)


def linkage__rounded_gaps(X, method):
    """Wrong when the points are so close together that rounding hides their distances."""
    clusters = {i: [i] for i in range(len(X))}
    table = []
    for new in range(len(X), 2 * len(X) - 1):
        pairs = itertools.combinations(clusters, 2)
        gaps = {(a, b): _between(X[clusters[a]], X[clusters[b]], method) for a, b in pairs}
        a, b = min(gaps, key=lambda pair: round(gaps[pair], 5))
        clusters[new] = clusters.pop(a) + clusters.pop(b)
        table.append([a, b, gaps[a, b], len(clusters[new])])
    return np.array(table)


def cut_tree__first_above(Z, height):
    """Wrong when the height is at or above the last merge."""
    n = len(Z) + 1
    labels = np.arange(n)
    merges = np.argmax(Z[:, 2] > height)
    for i, (a, b, _, _) in enumerate(Z):
        if i < merges:
            labels[(labels == a) | (labels == b)] = n + i
    return labels


def cut_tree__stops_at_height(Z, height):
    """Wrong when several merges lie at exactly the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, distance, _) in enumerate(Z):
        if i > 0 and Z[i - 1, 2] >= height:
            break
        if distance <= height:
            labels[(labels == a) | (labels == b)] = n + i
    return labels
