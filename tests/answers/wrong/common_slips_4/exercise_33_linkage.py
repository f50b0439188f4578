"""Model-written wrong answers, written from the stub alone."""

from itertools import combinations

import numpy as np


def _dist(A, B, method):
    if method == "ward":
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * np.linalg.norm(
            A.mean(0) - B.mean(0)
        )
    D = np.linalg.norm(A[:, None] - B, axis=2)
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](D)


def cluster_distance__drops_two_in_ward(A, B, method):
    """Drops the two in Ward."""
    if method == "ward":
        return np.sqrt(len(A) * len(B) / (len(A) + len(B))) * np.linalg.norm(A.mean(0) - B.mean(0))
    D = np.linalg.norm(A[:, None] - B, axis=2)
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](D)


def cluster_distance__takes_means_over_all_coordinates(A, B, method):
    """Takes the means over all coordinates."""
    if method == "ward":
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * np.linalg.norm(
            A.mean() - B.mean()
        )
    D = np.linalg.norm(A[:, None] - B, axis=2)
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](D)


def cluster_distance__ignores_pairs_at_distance_zero(A, B, method):
    """Ignores pairs at distance zero."""
    if method == "ward":
        return np.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * np.linalg.norm(
            A.mean(0) - B.mean(0)
        )
    D = np.linalg.norm(A[:, None] - B, axis=2)
    D = D[D > 0] if D.any() else D
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](D)


def linkage__reuses_smaller_id(X, method):
    """Reuses the smaller id."""
    groups = {i: [i] for i in range(len(X))}
    Z = []
    for i in range(len(X) - 1):
        pairs = [
            (_dist(X[groups[a]], X[groups[b]], method), a, b) for a, b in combinations(groups, 2)
        ]
        d, a, b = min(pairs)
        merged = groups.pop(a) + groups.pop(b)
        groups[min(a, b)] = merged
        Z.append([a, b, d, len(merged)])
    return np.array(Z)


def linkage__always_records_size_two(X, method):
    """Always records size two."""
    groups = {i: [i] for i in range(len(X))}
    Z = []
    for i in range(len(X) - 1):
        pairs = [
            (_dist(X[groups[a]], X[groups[b]], method), a, b) for a, b in combinations(groups, 2)
        ]
        d, a, b = min(pairs)
        merged = groups.pop(a) + groups.pop(b)
        groups[len(X) + i] = merged
        Z.append([a, b, d, 2])
    return np.array(Z)


def linkage__skips_pairs_at_distance_zero(X, method):
    """Skips pairs at distance zero."""
    groups = {i: [i] for i in range(len(X))}
    Z = []
    for i in range(len(X) - 1):
        pairs = [
            (_dist(X[groups[a]], X[groups[b]], method), a, b) for a, b in combinations(groups, 2)
        ]
        d, a, b = min([p for p in pairs if p[0] > 0] or pairs)
        merged = groups.pop(a) + groups.pop(b)
        groups[len(X) + i] = merged
        Z.append([a, b, d, len(merged)])
    return np.array(Z)


def cut_tree__leaves_out_merge_at_height(Z, height):
    """Leaves out a merge at the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d < height:
            labels[(labels == a) | (labels == b)] = n + i
    return labels


def cut_tree__numbers_new_clusters_one_too_high(Z, height):
    """Numbers new clusters one too high."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d <= height:
            labels[(labels == a) | (labels == b)] = n + i + 1
    return labels


def cut_tree__merges_within_tolerance_of_height(Z, height):
    """Merges within a tolerance of the height."""
    n = len(Z) + 1
    labels = np.arange(n)
    for i, (a, b, d, _) in enumerate(Z):
        if d <= height or np.isclose(d, height):
            labels[(labels == a) | (labels == b)] = n + i
    return labels
