"""Model-written right answers."""

import itertools
import math

import numpy as np


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _pairwise(A, B, p=2):
    return np.linalg.norm(A.astype(float)[:, None] - B[None], ord=p, axis=2)


def _between(A, B, method):
    if method == "ward":
        gap = math.dist([_mean(c) for c in zip(*A)], [_mean(c) for c in zip(*B)])
        return math.sqrt(2 * len(A) * len(B) / (len(A) + len(B))) * gap
    distances = [math.dist(a, b) for a in A for b in B]
    return {"single": min, "complete": max, "average": _mean}[method](distances)


def cluster_distance__loops(A, B, method):
    return _between(A, B, method)


def cluster_distance__broadcast(A, B, method):
    if method == "ward":
        gap = A.mean(axis=0) - B.mean(axis=0)
        return np.sqrt(gap @ gap * 2 / (1 / len(A) + 1 / len(B)))
    return {"single": np.min, "complete": np.max, "average": np.mean}[method](_pairwise(A, B))


def linkage__dicts(X, method):
    clusters = {i: [row] for i, row in enumerate(X.tolist())}
    table = []
    for new in range(len(X), 2 * len(X) - 1):
        d, a, b = min(
            (_between(clusters[a], clusters[b], method), a, b)
            for a, b in itertools.combinations(clusters, 2)
        )
        clusters[new] = clusters.pop(a) + clusters.pop(b)
        table.append((a, b, d, len(clusters[new])))
    return table


def linkage__lance_williams(X, method):
    n = len(X)
    D, ids, size, table = _pairwise(X, X), np.arange(n), np.ones(n), []
    np.fill_diagonal(D, np.inf)
    for step in range(n - 1):
        a, b = np.argwhere(D == D.min())[-1]
        merged = size[a] + size[b]
        table.append([ids[a], ids[b], D[a, b], merged])
        if method == "single":
            new = np.minimum(D[a], D[b])
        elif method == "complete":
            new = np.maximum(D[a], D[b])
        elif method == "average":
            new = (size[a] * D[a] + size[b] * D[b]) / merged
        else:
            squares = (size[a] + size) * D[a] ** 2 + (size[b] + size) * D[b] ** 2
            new = np.sqrt((squares - size * D[a, b] ** 2) / (merged + size))
        D[a] = D[:, a] = new
        D[b] = D[:, b] = D[a, a] = np.inf
        ids[a], size[a] = n + step, merged
    return np.array(table)


def cut_tree__parents(Z, height):
    n, parent = len(Z) + 1, {}
    for i, (a, b, distance, _) in enumerate(Z):
        if distance <= height:
            parent[int(a)] = parent[int(b)] = n + i
    labels = []
    for node in range(n):
        while node in parent:
            node = parent[node]
        labels.append(node)
    return labels


def cut_tree__top_down(Z, height):
    n = len(Z) + 1
    labels = np.arange(2 * n - 1)
    for i in np.flatnonzero(Z[:, 2] <= height)[::-1]:
        labels[Z[i, :2].astype(int)] = labels[n + i]
    return np.unique(labels[:n], return_inverse=True)[1] + 1
