"""Model-written wrong answers, written from the curriculum alone."""

from itertools import combinations

import numpy as np


def _pairs(A, B):
    return np.linalg.norm(np.asarray(A, dtype=float)[:, None] - B, axis=2)


def _distance(A, B, method):
    if method == "ward":
        factor = np.sqrt(2 * len(A) * len(B) / (len(A) + len(B)))
        return factor * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_pairs(A, B))


def _merge_all(X, method, rank):
    clusters, table = {i: [i] for i in range(len(X))}, []
    gaps = {(a, b): _distance(X[[a]], X[[b]], method) for a, b in combinations(clusters, 2)}
    for new in range(len(X), 2 * len(X) - 1):
        a, b = min(combinations(clusters, 2), key=lambda pair: rank(gaps[pair]))
        members = clusters.pop(a) + clusters.pop(b)
        table.append([a, b, gaps[a, b], len(members)])
        for other, rows in clusters.items():
            gaps[other, new] = _distance(X[rows], X[members], method)
        clusters[new] = members
    return np.array(table)


def _cut(Z, merges):
    labels = np.arange(len(Z) + 1)
    for i in range(merges):
        labels[np.isin(labels, Z[i, :2])] = len(Z) + 1 + i
    return np.unique(labels, return_inverse=True)[1]


def cluster_distance__zero_pairs_ignored(A, B, method):
    """Masks zero distances as self-pairs; wrong when the clusters share a point."""
    distances = _pairs(A, B)
    if method == "ward" or not distances.any():
        return _distance(A, B, method)
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](
        distances[distances > 0]
    )


def cluster_distance__clusters_as_sets(A, B, method):
    """Removes repeated rows, which changes the average and Ward distances."""
    return _distance(np.unique(A, axis=0), np.unique(B, axis=0), method)


def linkage__zero_marks_unavailable(X, method):
    """Treats distance 0 as the diagonal, so duplicate rows are not merged first."""
    return _merge_all(X, method, lambda d: d if d > 0 else np.inf)


def linkage__compares_rounded_distances(X, method):
    """Rounds distances to six places when choosing a pair; wrong on a tiny scale."""
    return _merge_all(X, method, lambda d: round(d, 6))


def cut_tree__argmax_without_a_hit(Z, height):
    """Finds the first merge too high by argmax; merges nothing when none is too high."""
    return _cut(Z, int(np.argmax(Z[:, 2] > height)))


def cut_tree__one_merge_at_height(Z, height):
    """Counts only one merge at exactly the height; wrong when several tie there."""
    return _cut(Z, int(np.sum(Z[:, 2] < height)) + int(height in Z[:, 2]))
