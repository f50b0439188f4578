"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _dist(A, B, p=2):
    return (np.abs(_f(A)[:, None] - _f(B)[None]) ** p).sum(axis=2) ** (1 / p)


def _link(A, B, method):
    if method == "ward":
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * np.linalg.norm(
            A.mean(0) - B.mean(0)
        )
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_dist(A, B))


def cluster_distance__positive_only(A, B, method):
    """Wrong for single linkage when the clusters share a point."""
    D = _dist(A, B)
    if method == "single" and D.any():
        return D[D > 0].min()
    return _link(A, B, method)


def cluster_distance__same_cluster(A, B, method):
    """Wrong when the two clusters hold the same several points."""
    if np.array_equal(A, B):
        return 0.0
    return _link(A, B, method)


def linkage__rounded_ties(X, method):
    """Wrong when distances agree to eight decimals without being tied."""
    clusters = {i: [i] for i in range(len(X))}
    Z = []
    while len(clusters) > 1:
        pairs = [
            (_link(X[clusters[a]], X[clusters[b]], method), a, b)
            for a, b in itertools.combinations(clusters, 2)
        ]
        d, a, b = min(pairs, key=lambda pair: round(pair[0], 8))
        merged = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(Z)] = merged
        Z.append([a, b, d, len(merged)])
    return _f(Z)


def linkage__distinct_size(X, method):
    """Wrong when rows are repeated."""
    clusters = {i: [i] for i in range(len(X))}
    Z = []
    while len(clusters) > 1:
        pairs = [
            (_link(X[clusters[a]], X[clusters[b]], method), a, b)
            for a, b in itertools.combinations(clusters, 2)
        ]
        d, a, b = min(pairs)
        merged = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(Z)] = merged
        Z.append([a, b, d, len(np.unique(X[merged], axis=0))])
    return _f(Z)


def cut_tree__zero_height(Z, height):
    """Wrong when the height is 0 and equal rows merge there."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if height > 0 and d <= height:
            labels[(labels == a) | (labels == b)] = n + i
    return labels


def cut_tree__tolerant_cut(Z, height):
    """Wrong when a merge lies barely above the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d <= height + 1e-10:
            labels[(labels == a) | (labels == b)] = n + i
    return labels
