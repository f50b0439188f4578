"""Model-written right answers that differ in their method."""

import heapq
import math
import statistics
from collections import Counter

import numpy as np
import pandas as pd


def _closest(X, point, k):
    distances = [math.dist(row, point) for row in X.tolist()]
    rows = heapq.nsmallest(k, range(len(X)), key=lambda i: (distances[i], -i))
    return [(distances[i], i) for i in rows]


def _loop_weights(X, point, k):
    near = _closest(X, point, k)
    if near[0][0] == 0:
        return {i: 1.0 for d, i in near if d == 0}
    return {i: (1 / d) ** 2 for d, i in near}


def _expanded(X, X_new):
    X, X_new = X.astype(float), X_new.astype(float)
    return (X**2).sum(axis=1) - 2 * X_new @ X.T + (X_new**2).sum(axis=1)[:, None]


def _weight_matrix(X, X_new, k):
    squares = ((X_new[:, None].astype(float) - X) ** 2).sum(axis=2)
    weights = np.zeros(squares.shape)
    for i, row in enumerate(squares):
        near = np.argpartition(row, k - 1)[:k]
        weights[i, near] = row[near] == 0 if row.min() == 0 else 1 / row[near]
    return weights / weights.sum(axis=1, keepdims=True)


def _distances(X, point, k):
    return pd.Series(np.linalg.norm(X - point, axis=1)).nsmallest(k)


def _relative_weights(X, point, k):
    d = _distances(X, point, k)
    return (d == 0).astype(float) if d.min() == 0 else (d.min() / d) ** 2


def nearest_neighbors__no_root_last_ties(X, query, k, p):
    powers = [sum(abs(float(a - b)) ** p for a, b in zip(row, query)) for row in X]
    return sorted(reversed(range(len(X))), key=powers.__getitem__)[:k]


def nearest_neighbors__partition(X, query, k, p):
    d = np.linalg.norm(X - query, ord=p, axis=1)
    near = np.argpartition(d, k - 1)[:k]
    return near[np.argsort(d[near])]


def nearest_neighbors__pandas_index(X, query, k, p):
    gaps = pd.DataFrame(X - query, dtype=float).abs()
    return gaps.pow(p).sum(axis=1).pow(1 / p).nsmallest(k).index


def knn_classify__heap_nearest_wins(X, y, X_new, k):
    return [statistics.mode(y[i] for _, i in _closest(X, point, k)) for point in X_new.tolist()]


def knn_classify__expanded_square(X, y, X_new, k):
    labels = np.unique(y)[::-1]
    near = np.argsort(_expanded(X, X_new), axis=1)[:, :k]
    return labels[(y[near][:, :, None] == labels).sum(axis=1).argmax(axis=1)]


def knn_classify__pandas_mode(X, y, X_new, k):
    return pd.Series([pd.Series(y[_distances(X, point, k).index]).mode()[0] for point in X_new])


def knn_regress__heap_shares(X, y, X_new, k):
    return [sum(y[i] / k for _, i in _closest(X, point, k)) for point in X_new.tolist()]


def knn_regress__expanded_square(X, y, X_new, k):
    return y[np.argpartition(_expanded(X, X_new), k - 1, axis=1)[:, :k]].mean(axis=1)


def knn_regress__cumulative_sum(X, y, X_new, k):
    order = np.argsort(np.linalg.norm(X_new[:, None] - X, axis=2), axis=1)
    return np.cumsum(y[order], axis=1)[:, k - 1] * (1 / k)


def weighted_knn_classify__tally_largest_label(X, y, X_new, k):
    result = []
    for point in X_new.tolist():
        totals = Counter()
        for i, weight in _loop_weights(X, point, k).items():
            totals[y[i]] += weight
        result.append(max(totals, key=lambda label: (totals[label], label)))
    return result


def weighted_knn_classify__weight_matrix(X, y, X_new, k):
    labels = np.unique(y)
    return labels[np.argmax(_weight_matrix(X, X_new, k) @ (y[:, None] == labels), axis=1)]


def weighted_knn_classify__groupby(X, y, X_new, k):
    result = []
    for point in X_new:
        weights = _relative_weights(X, point, k)
        result.append(weights.groupby(y[weights.index], sort=False).sum().idxmax())
    return pd.Series(result)


def weighted_knn_regress__running_mean(X, y, X_new, k):
    result = []
    for point in X_new.tolist():
        mean = total = 0.0
        for i, weight in _loop_weights(X, point, k).items():
            total += weight
            mean += weight / total * (y[i] - mean)
        result.append(mean)
    return result


def weighted_knn_regress__weight_matrix(X, y, X_new, k):
    return _weight_matrix(X, X_new, k) @ y


def weighted_knn_regress__relative_average(X, y, X_new, k):
    all_weights = [_relative_weights(X, point, k) for point in X_new]
    return tuple(np.average(y[weights.index], weights=weights) for weights in all_weights)
