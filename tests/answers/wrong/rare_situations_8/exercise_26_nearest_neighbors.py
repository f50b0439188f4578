"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[np.argmax(counts)].item()


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def nearest_neighbors__partition(X, query, k, p):
    """Wrong when k equals the number of rows."""
    d = np.sum(np.abs(X - query) ** p, axis=1) ** (1 / p)
    nearest = np.argpartition(d, k)[:k]
    return nearest[np.argsort(d[nearest])]


def nearest_neighbors__index_lookup(X, query, k, p):
    """Wrong when two of the neighbours are equally far, so one is listed twice."""
    d = np.sum(np.abs(X - query) ** p, axis=1) ** (1 / p)
    return np.array([list(d).index(value) for value in sorted(d)[:k]])


def knn_classify__median_vote(X, y, X_new, k):
    """Wrong when three or more classes vote and the winner has under half of the votes."""
    labels = []
    for d in _distances(X_new, X):
        votes = y[np.argsort(d)[:k]]
        labels.append(np.sort(votes)[k // 2])
    return np.array(labels)


def knn_classify__distinct_rows(X, y, X_new, k):
    """Wrong when training rows are repeated."""
    first = np.unique(X, axis=0, return_index=True)[1]
    X, y = X[first], y[first]
    labels = []
    for d in _distances(X_new, X):
        votes = y[np.argsort(d)[:k]]
        labels.append(_majority(votes))
    return np.array(labels)


def knn_regress__within_radius(X, y, X_new, k):
    """Wrong when rows tie for the last place among the neighbours."""
    return np.array([y[d <= np.sort(d)[k - 1]].mean() for d in _distances(X_new, X)])


def knn_regress__skips_self(X, y, X_new, k):
    """Wrong when X_new is exactly the training matrix."""
    D = _distances(X_new, X)
    if np.array_equal(X, X_new):
        np.fill_diagonal(D, np.inf)
    return np.array([y[np.argsort(d)[:k]].mean() for d in D])


def weighted_knn_classify__infinite_weights(X, y, X_new, k):
    """Wrong when several neighbours at distance 0 disagree."""
    labels = []
    for d in _distances(X_new, X):
        near = np.argsort(d)[:k]
        squares = d[near] ** 2
        weights = 1 / squares
        labels.append(max(np.unique(y[near]), key=lambda c: weights[y[near] == c].sum()))
    return np.array(labels)


def weighted_knn_classify__rounded_totals(X, y, X_new, k):
    """Wrong when features are huge, so that all weights are tiny."""
    labels = []
    for d in _distances(X_new, X):
        near = np.argsort(d)[:k]
        exact = d[near] == 0
        weights = exact if exact.any() else 1 / d[near] ** 2
        labels.append(
            max(np.unique(y[near]), key=lambda c: round(float(weights[y[near] == c].sum()), 12))
        )
    return np.array(labels)


def weighted_knn_regress__close_is_zero(X, y, X_new, k):
    """Wrong when features are tiny."""
    results = []
    for d in _distances(X_new, X):
        near = np.argsort(d)[:k]
        exact = np.isclose(d[near], 0)
        weights = exact if exact.any() else 1 / d[near] ** 2
        results.append(np.average(y[near], weights=weights))
    return np.array(results)


def weighted_knn_regress__all_exact_rows(X, y, X_new, k):
    """Wrong when more than k training rows equal the new row."""
    results = []
    for d in _distances(X_new, X):
        near = np.flatnonzero(d == 0) if d.min() == 0 else np.argsort(d)[:k]
        exact = d[near] == 0
        weights = exact if exact.any() else 1 / d[near] ** 2
        results.append(np.average(y[near], weights=weights))
    return np.array(results)
