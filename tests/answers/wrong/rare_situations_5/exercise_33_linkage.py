"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None] - B[None]) ** 2).sum(axis=2))


def _cluster_distance(A, B, method):
    if method == "ward":
        factor = np.sqrt(2 * len(A) * len(B) / (len(A) + len(B)))
        return factor * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_distances(A, B))


def cluster_distance__nonzero_minimum(A, B, method):
    """Wrong when the clusters share a point, under single linkage."""
    if method == "single":
        D = _distances(A, B)
        return D[D > 0].min() if D.any() else 0.0
    return _cluster_distance(A, B, method)


def cluster_distance__squeezed_means(A, B, method):
    """Wrong when Ward's method meets a cluster of one row with several columns."""
    if method == "ward":
        gap = np.squeeze(A).mean(axis=0) - np.squeeze(B).mean(axis=0)
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B)) * np.sum(gap**2))
    return _cluster_distance(A, B, method)


def linkage__zero_means_self(X, method):
    """Wrong when two rows are equal."""
    clusters = {i: [i] for i in range(len(X))}
    table = []
    while len(clusters) > 1:
        pairs = []
        for a, b in itertools.combinations(clusters, 2):
            d = _cluster_distance(X[clusters[a]], X[clusters[b]], method)
            pairs.append((d or np.inf, a, b))
        d, a, b = min(pairs)
        rows = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(table)] = rows
        table.append([a, b, d, len(rows)])
    return np.array(table)


def linkage__rounded_comparison(X, method):
    """Wrong when the distances are below 1e-6 and round alike."""
    clusters = {i: [i] for i in range(len(X))}
    table = []
    while len(clusters) > 1:
        pairs = []
        for a, b in itertools.combinations(clusters, 2):
            d = _cluster_distance(X[clusters[a]], X[clusters[b]], method)
            pairs.append((d, a, b))
        d, a, b = min(pairs, key=lambda pair: round(pair[0], 6))
        rows = clusters.pop(a) + clusters.pop(b)
        clusters[len(X) + len(table)] = rows
        table.append([a, b, d, len(rows)])
    return np.array(table)


def cut_tree__searches_height(Z, height):
    """Wrong when several merges lie at exactly the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    count = np.searchsorted(Z[:, 2], height)
    if count < len(Z) and Z[count, 2] == height:
        count += 1
    for i in range(count):
        labels[np.isin(labels, Z[i, :2])] = n + i
    return labels


def cut_tree__zero_height_shortcut(Z, height):
    """Wrong when the height is 0 and equal rows merge at 0."""
    if height <= 0:
        return np.arange(len(Z) + 1)
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, distance, _) in enumerate(Z):
        if distance <= height:
            labels[(labels == a) | (labels == b)] = n + i
    return labels
