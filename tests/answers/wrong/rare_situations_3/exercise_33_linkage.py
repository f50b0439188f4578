"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _dist(A, B):
    return np.sqrt(((_f(A)[:, None] - _f(B)[None]) ** 2).sum(axis=2))


def _link(A, B, method):
    if method == "ward":
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * np.linalg.norm(
            A.mean(axis=0) - B.mean(axis=0)
        )
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_dist(A, B))


def cluster_distance__same_cluster_zero(A, B, method):
    """Wrong when the two clusters hold the same points."""
    if np.array_equal(A, B):
        return 0.0
    if method == "ward":
        return float(
            np.sqrt(2 * len(A) * len(B) / (len(A) + len(B)))
            * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
        )
    D = _dist(A, B)
    return float({"single": np.min, "complete": np.max, "average": np.mean}[method](D))


def cluster_distance__set_of_distances(A, B, method):
    """Wrong when two pairs are equally far apart under average linkage."""
    if method == "ward":
        return float(
            np.sqrt(2 * len(A) * len(B) / (len(A) + len(B)))
            * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
        )
    D = list(set(_dist(A, B).ravel()))
    return float({"single": np.min, "complete": np.max, "average": np.mean}[method](D))


def linkage__zero_is_unset(X, method):
    """Wrong when two rows are equal."""
    clusters, Z = {i: [i] for i in range(len(X))}, []
    while len(clusters) > 1:
        pairs = [
            (_link(X[clusters[a]], X[clusters[b]], method), a, b)
            for a, b in itertools.combinations(clusters, 2)
        ]
        d, a, b = min(pairs, key=lambda pair: pair[0] or np.inf)
        merged = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(Z)] = merged
        Z.append([a, b, d, len(merged)])
    return np.array(Z, dtype=float)


def linkage__rounds_to_compare(X, method):
    """Wrong when all distances are below 1e-6."""
    clusters, Z = {i: [i] for i in range(len(X))}, []
    while len(clusters) > 1:
        pairs = [
            (_link(X[clusters[a]], X[clusters[b]], method), a, b)
            for a, b in itertools.combinations(clusters, 2)
        ]
        d, a, b = min(pairs, key=lambda pair: round(pair[0], 6))
        merged = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(Z)] = merged
        Z.append([a, b, d, len(merged)])
    return np.array(Z, dtype=float)


def cut_tree__zero_height(Z, height):
    """Wrong when the height is 0 and equal rows merge there."""
    if height <= 0:
        return np.arange(len(Z) + 1)
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d <= height:
            labels[(labels == a) | (labels == b)] = n + i
    return labels


def cut_tree__stops_at_height(Z, height):
    """Wrong when several merges lie at exactly the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d <= height:
            labels[(labels == a) | (labels == b)] = n + i
        if d >= height:
            break
    return labels
