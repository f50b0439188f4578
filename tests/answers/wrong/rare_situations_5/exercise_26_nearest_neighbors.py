"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _distances(A, B):
    return np.sqrt(((A[:, None] - B[None]) ** 2).sum(axis=2))


def nearest_neighbors__looks_up_index(X, query, k, p):
    """Wrong when two of the k nearest rows are equally far."""
    d = np.sum(np.abs(X - query) ** p, axis=1) ** (1 / p)
    return [d.tolist().index(value) for value in sorted(d)[:k]]


def nearest_neighbors__large_marker(X, query, k, p):
    """Wrong when distances exceed the billion that marks a used row."""
    d = np.sum(np.abs(X - query) ** p, axis=1) ** (1 / p)
    found = []
    for _ in range(k):
        found.append(int(d.argmin()))
        d[found[-1]] = 1e9
    return found


def knn_classify__partition_at_k(X, y, X_new, k):
    """Wrong when k equals the number of rows."""
    return [_majority(y[np.argpartition(d, k)[:k]]) for d in _distances(X_new, X)]


def knn_classify__exact_match_wins(X, y, X_new, k):
    """Wrong when a new row equals a training row that is outvoted."""
    labels = []
    for d in _distances(X_new, X):
        labels.append(y[d.argmin()] if d.min() == 0 else _majority(y[np.argsort(d)[:k]]))
    return labels


def knn_regress__all_within_radius(X, y, X_new, k):
    """Wrong when rows tie at the k-th distance, so more than k are averaged."""
    D = _distances(X_new, X)
    return np.array([y[d <= np.sort(d)[k - 1]].mean() for d in D])


def knn_regress__leaves_self_out(X, y, X_new, k):
    """Wrong when the new rows are the training rows themselves."""
    D = _distances(X_new, X)
    if np.array_equal(X, X_new):
        np.fill_diagonal(D, np.inf)
    return np.array([y[np.argsort(d)[:k]].mean() for d in D])


def weighted_knn_classify__infinite_votes(X, y, X_new, k):
    """Wrong when several rows lie at distance 0 and disagree."""
    labels = []
    for row in _distances(X_new, X):
        near = np.argsort(row)[:k]
        d = row[near]
        weights = 1 / d**2
        labels.append(max(np.unique(y[near]), key=lambda c: weights[y[near] == c].sum()))
    return np.array(labels)


def weighted_knn_classify__rounded_totals(X, y, X_new, k):
    """Wrong when the features are huge, so all weights round to 0."""
    labels = []
    for row in _distances(X_new, X):
        near = np.argsort(row)[:k]
        d = row[near]
        weights = (d == 0) * 1.0 if d[0] == 0 else 1 / d**2
        labels.append(max(np.unique(y[near]), key=lambda c: weights[y[near] == c].sum().round(12)))
    return np.array(labels)


def weighted_knn_regress__near_zero_is_zero(X, y, X_new, k):
    """Wrong when the features are so tiny that all distances look like 0."""
    results = []
    for row in _distances(X_new, X):
        near = np.argsort(row)[:k]
        d = row[near]
        weights = (d < 1e-12) * 1.0 if d[0] < 1e-12 else 1 / d**2
        results.append(weights @ y[near] / weights.sum())
    return np.array(results)


def weighted_knn_regress__all_exact_matches(X, y, X_new, k):
    """Wrong when more than k rows lie at distance 0."""
    results = []
    for row in _distances(X_new, X):
        near = np.flatnonzero(row == 0) if row.min() == 0 else np.argsort(row)[:k]
        d = row[near]
        weights = (d == 0) * 1.0 if d[0] == 0 else 1 / d**2
        results.append(weights @ y[near] / weights.sum())
    return np.array(results)
