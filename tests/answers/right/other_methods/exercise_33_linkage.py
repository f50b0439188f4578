"""Model-written right answers that differ in their method."""

import heapq
import itertools
import math
import statistics

import numpy as np
import pandas as pd


def _squares(A, B):
    return ((A[:, None].astype(float) - B) ** 2).sum(axis=2)


def cluster_distance__lists(A, B, method):
    if method == "ward":
        means = [[statistics.fmean(column) for column in M.T.tolist()] for M in (A, B)]
        return math.sqrt(statistics.harmonic_mean([len(A), len(B)])) * math.dist(*means)
    summary = {"single": min, "complete": max, "average": statistics.fmean}[method]
    return summary([math.dist(a, b) for a in A.tolist() for b in B.tolist()])


def cluster_distance__added_squares(A, B, method):
    if method == "ward":
        centre = np.vstack([A, B]).mean(axis=0)
        return np.sqrt(2 * sum(len(M) * np.sum((M.mean(axis=0) - centre) ** 2) for M in (A, B)))
    squares = _squares(A, B)
    if method == "average":
        return np.sqrt(squares).mean(axis=0).mean()
    return np.sqrt(squares.min() if method == "single" else squares.max())


def cluster_distance__gap_vectors(A, B, method):
    gaps = (A[:, None] - B).reshape(-1, A.shape[1])
    if method == "ward":
        return np.linalg.norm(gaps.mean(axis=0)) / np.sqrt((1 / len(A) + 1 / len(B)) / 2)
    summary = {"single": "min", "complete": "max", "average": "mean"}[method]
    return pd.Series(np.linalg.norm(gaps, axis=1)).agg(summary)


def linkage__all_pairs_last_ties(X, method):
    clusters = {i: [i] for i in range(len(X))}
    table = []
    while len(clusters) > 1:
        best = None
        for a, b in itertools.combinations(clusters, 2):
            d = cluster_distance__lists(X[clusters[a]], X[clusters[b]], method)
            if best is None or d <= best[2]:
                best = (b, a, d)
        rows = clusters.pop(best[0]) + clusters.pop(best[1])
        clusters[len(X) + len(table)] = rows
        table.append((*best, len(rows)))
    return table


def linkage__lance_williams(X, method):
    n = len(X)
    D = np.sqrt(_squares(X, X))
    np.fill_diagonal(D, np.inf)
    ids, sizes, Z = np.arange(n), np.ones(n), np.zeros((n - 1, 4))
    for step in range(n - 1):
        a, b = np.unravel_index(D.argmin(), D.shape)
        size = sizes[a] + sizes[b]
        Z[step] = ids[a], ids[b], D[a, b], size
        if method == "single":
            merged = np.minimum(D[a], D[b])
        elif method == "complete":
            merged = np.maximum(D[a], D[b])
        elif method == "average":
            merged = (sizes[a] * D[a] + sizes[b] * D[b]) / size
        else:
            top = (sizes + sizes[a]) * D[a] ** 2 + (sizes + sizes[b]) * D[b] ** 2
            merged = np.sqrt((top - sizes * D[a, b] ** 2) / (sizes + size))
        D[a], D[:, a] = merged, merged
        D[b] = D[:, b] = D[a, a] = np.inf
        ids[a], sizes[a] = n + step, size
    return Z


def linkage__heap_frame(X, method):
    clusters, heap, table = {}, [], []

    def add(new, points):
        for old, others in clusters.items():
            heapq.heappush(
                heap, (cluster_distance__added_squares(others, points, method), -new, old)
            )
        clusters[new] = points

    for i in range(len(X)):
        add(i, X[i : i + 1])
    while len(clusters) > 1:
        d, negated, b = heapq.heappop(heap)
        if -negated in clusters and b in clusters:
            points = np.vstack([clusters.pop(-negated), clusters.pop(b)])
            add(len(X) + len(table), points)
            table.append([b, -negated, d, len(points)])
    return pd.DataFrame(table)


def cut_tree__follow_parents(Z, height):
    n, parent = len(Z) + 1, {}
    for i, (a, b, d, _) in enumerate(Z.tolist()):
        if d <= height:
            parent[int(a)] = parent[int(b)] = n + i
    labels = []
    for node in range(n):
        while node in parent:
            node = parent[node]
        labels.append(node)
    return labels


def cut_tree__top_down_from_one(Z, height):
    n = len(Z) + 1
    labels = np.arange(2 * n - 1)
    for i in reversed(range(np.searchsorted(Z[:, 2], height, side="right"))):
        labels[Z[i, :2].astype(int)] = labels[n + i]
    return np.unique(labels[:n], return_inverse=True)[1] + 1


def cut_tree__relabel_floats(Z, height):
    labels = np.arange(len(Z) + 1.0)
    for new, merge in enumerate(Z[Z[:, 2] <= height], start=len(Z) + 1):
        labels[np.isin(labels, merge[:2])] = new
    return labels
