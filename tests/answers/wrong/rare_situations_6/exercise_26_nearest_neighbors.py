"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def nearest_neighbors__index_by_value(X, query, k, p):
    """Wrong when two of the nearest rows are equally far."""
    d = (np.abs(X - query) ** float(p)).sum(axis=1) ** (1 / p)
    return [d.tolist().index(value) for value in np.sort(d)[:k]]


def nearest_neighbors__partition_at_k(X, query, k, p):
    """Wrong when k equals the number of rows."""
    d = (np.abs(X - query) ** float(p)).sum(axis=1) ** (1 / p)
    nearest = np.argpartition(d, k)[:k]
    return nearest[np.argsort(d[nearest])]


def knn_classify__everything_within_radius(X, y, X_new, k):
    """Wrong when several rows tie with the last neighbour and outvote the rest."""
    return [_majority(y[d <= np.sort(d)[k - 1]]) for d in _distances(X_new, X)]


def knn_classify__nearest_without_majority(X, y, X_new, k):
    """Wrong when the commonest label has at most half the votes."""
    result = []
    for d in _distances(X_new, X):
        votes = y[np.argsort(d)[:k]]
        winner = _majority(votes)
        result.append(winner if np.mean(votes == winner) > 0.5 else votes[0])
    return result


def knn_regress__leaves_itself_out(X, y, X_new, k):
    """Wrong when the new rows are exactly the training rows."""
    D = _distances(X_new, X)
    if np.array_equal(X, X_new):
        np.fill_diagonal(D, np.inf)
    return y[np.argsort(D, axis=1)[:, :k]].mean(axis=1)


def knn_regress__finite_used_marker(X, y, X_new, k):
    """Wrong when the distances exceed a billion."""
    D = _distances(X_new, X)
    total = np.zeros(len(X_new))
    for _ in range(k):
        nearest = D.argmin(axis=1)
        total += y[nearest]
        D[np.arange(len(D)), nearest] = 1e9
    return total / k


def weighted_knn_classify__infinite_weights(X, y, X_new, k):
    """Wrong when several exact matches carry different labels."""
    result = []
    for d in _distances(X_new, X):
        rows = np.argsort(d)[:k]
        d, labels = d[rows], y[rows]
        weights = 1 / d**2
        result.append(max(np.unique(labels), key=lambda c: weights[labels == c].sum()))
    return result


def weighted_knn_classify__rounded_totals(X, y, X_new, k):
    """Wrong when the features are so large that all weights round to 0."""
    result = []
    for d in _distances(X_new, X):
        rows = np.argsort(d)[:k]
        d, labels = d[rows], y[rows]
        weights = 1.0 * (d == 0) if d[0] == 0 else 1 / d**2
        result.append(max(np.unique(labels), key=lambda c: round(weights[labels == c].sum(), 12)))
    return result


def weighted_knn_regress__median_of_matches(X, y, X_new, k):
    """Wrong when three or more exact matches have uneven targets."""
    result = []
    for d in _distances(X_new, X):
        rows = np.argsort(d)[:k]
        d, targets = d[rows], y[rows]
        if d[0] == 0:
            result.append(np.median(targets[d == 0]))
        else:
            result.append(np.average(targets, weights=1 / d**2))
    return result


def weighted_knn_regress__match_by_membership(X, y, X_new, k):
    """Wrong when a new row shares one coordinate with a neighbour but equals none."""
    result = []
    for point, d in zip(X_new, _distances(X_new, X)):
        rows = np.argsort(d)[:k]
        d, targets = d[rows], y[rows]
        if point in X[rows]:
            result.append(targets[d == d[0]].mean())
        else:
            result.append(np.average(targets, weights=1 / d**2))
    return result
