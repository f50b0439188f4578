"""Model-written answers that are wrong only in a rare situation."""

from collections import Counter

import numpy as np


def _majority(y):
    return Counter(np.asarray(y).tolist()).most_common(1)[0][0]


def _squared(A, B):
    return ((A[:, None] - B[None]) ** 2).sum(axis=2)


def nearest_neighbors__index_of_distance(X, query, k, p):
    """Wrong when two of the neighbours are equally far."""
    d = (np.abs(X - query).astype(float) ** p).sum(axis=1) ** (1 / p)
    return np.array([d.tolist().index(value) for value in sorted(d)[:k]])


def nearest_neighbors__partition_at_k(X, query, k, p):
    """Wrong when k equals the number of rows."""
    d = (np.abs(X - query).astype(float) ** p).sum(axis=1) ** (1 / p)
    near = np.argpartition(d, k)[:k]
    return near[np.argsort(d[near])]


def knn_classify__apply_along_rows(X, y, X_new, k):
    """Wrong when a later prediction is a longer string than the first."""
    D = _squared(X_new, X)
    return np.apply_along_axis(lambda d: _majority(y[np.argsort(d)[:k]]), 1, D)


def knn_classify__leave_self_out(X, y, X_new, k):
    """Wrong when the new rows are exactly the training rows."""
    D = _squared(X_new, X)
    if np.array_equal(X, X_new):
        np.fill_diagonal(D, D.max() + 1)
    return np.array([_majority(y[np.argsort(d)[:k]]) for d in D])


def knn_regress__within_kth_radius(X, y, X_new, k):
    """Wrong when several rows tie for the last place."""
    D = _squared(X_new, X)
    return np.array([y[d <= np.sort(d)[k - 1]].mean() for d in D])


def knn_regress__sentinel_distance(X, y, X_new, k):
    """Wrong when squared distances exceed 1e18."""
    D = _squared(X_new, X)
    totals = np.zeros(len(D))
    for _ in range(k):
        nearest = D.argmin(axis=1)
        totals += y[nearest]
        D[np.arange(len(D)), nearest] = 10**18  # used
    return totals / k


def weighted_knn_classify__infinite_weights(X, y, X_new, k):
    """Wrong when several neighbours at distance 0 disagree."""
    labels = []
    for d in _squared(X_new, X):
        near = np.argsort(d)[:k]
        weights = 1 / d[near]
        labels.append(max(np.unique(y[near]), key=lambda c: weights[y[near] == c].sum()))
    return np.array(labels)


def weighted_knn_classify__rounded_votes(X, y, X_new, k):
    """Wrong when the features are so large that all weights are tiny."""
    labels = []
    for d in _squared(X_new, X):
        near = np.argsort(d)[:k]
        exact = d[near] == 0
        weights = exact * 1.0 if exact.any() else 1 / d[near]
        labels.append(max(np.unique(y[near]), key=lambda c: round(weights[y[near] == c].sum(), 12)))
    return np.array(labels)


def weighted_knn_regress__all_exact_rows(X, y, X_new, k):
    """Wrong when more than k training rows equal the new row."""
    results = []
    for d in _squared(X_new, X):
        near = np.argsort(d)[:k]
        exact = d[near] == 0
        if exact.any():
            results.append(y[d == 0].mean())
        else:
            results.append(np.average(y[near], weights=1 / d[near]))
    return np.array(results)


def weighted_knn_regress__match_by_closeness(X, y, X_new, k):
    """Wrong when a row is near the new row relative to large coordinates."""
    results = []
    for row, d in zip(X_new, _squared(X_new, X)):
        near = np.argsort(d)[:k]
        exact = np.isclose(X[near], row, atol=0).all(axis=1)
        if exact.any():
            results.append(y[near][exact].mean())
        else:
            results.append(np.average(y[near], weights=1 / d[near]))
    return np.array(results)
