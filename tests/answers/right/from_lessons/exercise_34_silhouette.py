"""Model-written right answers."""

import math

import numpy as np


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _pairwise(A, B, p=2):
    return np.linalg.norm(A.astype(float)[:, None] - B[None], ord=p, axis=2)


def _loop_silhouettes(X, labels):
    result = []
    for i, row in enumerate(X):
        distances = {}
        for j, other in enumerate(X):
            if j != i:
                distances.setdefault(labels[j], []).append(math.dist(row, other))
        if labels[i] not in distances:
            result.append(0)
            continue
        a = _mean(distances.pop(labels[i]))
        b = min(_mean(values) for values in distances.values())
        result.append((b - a) / max(a, b))
    return result


def _matrix_silhouettes(X, labels):
    member = labels[:, None] == np.unique(labels)
    totals, sizes = _pairwise(X, X) @ member, member.sum(axis=0)
    others = member @ sizes - 1
    a = totals[member] / np.maximum(others, 1)
    b = np.where(member, np.inf, totals / sizes).min(axis=1)
    return np.where(others == 0, 0, np.where(a < b, 1 - a / b, b / a - 1))


def intracluster_distance__loops(X, labels):
    return _mean(
        math.dist(X[i], X[j]) for i in range(len(X)) for j in range(i) if labels[i] == labels[j]
    )


def intracluster_distance__mask(X, labels):
    same = labels[:, None] == labels
    return _pairwise(X, X)[same].sum() / (same.sum() - len(X))


def intercluster_distance__loops(X, labels):
    return _mean(
        math.dist(X[i], X[j]) for i in range(len(X)) for j in range(i) if labels[i] != labels[j]
    )


def intercluster_distance__mask(X, labels):
    return np.average(_pairwise(X, X), weights=labels[:, None] != labels)


def silhouette_samples__loops(X, labels):
    return _loop_silhouettes(X, labels)


def silhouette_samples__piecewise(X, labels):
    return _matrix_silhouettes(X, labels)


def silhouette_score__loops(X, labels):
    return _mean(_loop_silhouettes(X, labels))


def silhouette_score__piecewise(X, labels):
    return _matrix_silhouettes(X, labels).mean()
