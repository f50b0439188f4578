"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _squares(A, B):
    return ((np.asarray(A, float)[:, None] - np.asarray(B, float)[None]) ** 2).sum(axis=2)


def _distances(A, B):
    return np.sqrt(_squares(A, B))


def _link(A, B, method):
    if method == "ward":
        gap = np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * gap
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_distances(A, B))


def cluster_distance__as_sets(A, B, method):
    """Wrong when a cluster holds a row twice."""
    A, B = np.unique(A, axis=0), np.unique(B, axis=0)
    return float(_link(A, B, method))


def cluster_distance__same_cluster(A, B, method):
    """Wrong when the two clusters hold equal rows."""
    if np.array_equal(A, B):
        return 0.0
    return float(_link(A, B, method))


def linkage__near_ties(X, method):
    """Wrong when the distances are tiny, so that rounding ties them."""
    groups, Z = {i: [i] for i in range(len(X))}, []
    while len(groups) > 1:
        pairs = itertools.combinations(groups, 2)
        options = [(_link(X[groups[a]], X[groups[b]], method), a, b) for a, b in pairs]
        d, a, b = min(options, key=lambda option: round(option[0], 6))
        merged = groups.pop(a) + groups.pop(b)
        groups[len(X) + len(Z)] = merged
        Z.append([a, b, d, len(merged)])
    return np.array(Z, float)


def linkage__taken_for_distances(X, method):
    """Wrong when X is square and symmetric with a zero diagonal."""
    given = X.shape[0] == X.shape[1] and np.array_equal(X, X.T) and not X.diagonal().any()

    def between(a, b):
        if given and method != "ward":
            return {"single": np.min, "complete": np.max, "average": np.mean}[method](X[a][:, b])
        return _link(X[a], X[b], method)

    groups, Z = {i: [i] for i in range(len(X))}, []
    while len(groups) > 1:
        pairs = itertools.combinations(groups, 2)
        options = [(between(groups[a], groups[b]), a, b) for a, b in pairs]
        d, a, b = min(options)
        merged = groups.pop(a) + groups.pop(b)
        groups[len(X) + len(Z)] = merged
        Z.append([a, b, d, len(merged)])
    return np.array(Z, float)


def cut_tree__close_height(Z, height):
    """Wrong when a merge is barely above the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d <= height or np.isclose(d, height):
            labels[(labels == a) | (labels == b)] = n + i
    return labels


def cut_tree__zero_height(Z, height):
    """Wrong when the height is 0 and equal rows merge there."""
    n = len(Z) + 1
    labels = np.arange(n)
    if height <= 0:
        return labels
    for i, (a, b, d, _) in enumerate(Z):
        if d <= height:
            labels[(labels == a) | (labels == b)] = n + i
    return labels
