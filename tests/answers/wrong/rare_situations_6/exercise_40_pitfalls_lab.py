"""Model-written answers that are wrong only in a rare situation."""

import statistics

import numpy as np
from sklearn.svm import SVC


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def diverges__power_iteration_from_ones(X, learning_rate):
    """Wrong when the steepest direction is at right angles to the all-ones vector."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    v = np.ones(len(H))
    for _ in range(100):
        v = H @ v
        v = v / np.linalg.norm(v)
    return learning_rate * (v @ H @ v) > 2


def diverges__watches_a_run(X, learning_rate):
    """Wrong when the rate is only just too large."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    error = np.ones(len(H))
    for _ in range(1000):
        error = error - learning_rate * H @ error
        if np.linalg.norm(error) > 1e6:
            return True
    return False


def best_constant__median_of_distinct(y, metric):
    """Wrong when values repeat on one side."""
    return np.median(np.unique(y)) if metric == "mae" else y.mean()


def best_constant__statistics_module(y, metric):
    """Wrong when y holds integers with a fractional mean, which statistics.mean truncates."""
    return np.median(y) if metric == "mae" else statistics.mean(y)


def distance_contrast__drops_near_matches(X, query):
    """Wrong when the query is extremely close to a row."""
    d = np.linalg.norm(X - query, axis=1)
    d = d[d > 1e-8]
    return (d.max() - d.min()) / d.min()


def distance_contrast__unpacks_the_ends(X, query):
    """Wrong when there is a single row."""
    d = np.linalg.norm(X - query, axis=1)
    nearest, *_, farthest = np.sort(d)
    return (farthest - nearest) / nearest


def scaled_knn__zero_deviation_test(X, y, X_new, k):
    """Wrong when rounding gives a constant column a deviation and a new row differs there."""
    deviation = np.where(X.std(axis=0) == 0, 1, X.std(axis=0))
    mean = X.mean(axis=0)
    D = _distances((X_new - mean) / deviation, (X - mean) / deviation)
    return [_majority(y[np.argsort(d)[:k]]) for d in D]


def scaled_knn__makes_k_odd(X, y, X_new, k):
    """Wrong when k is even and one more neighbour changes a clear winner."""
    deviation = np.where(np.ptp(X, axis=0) == 0, 1, X.std(axis=0))
    mean = X.mean(axis=0)
    D = _distances((X_new - mean) / deviation, (X - mean) / deviation)
    if k % 2 == 0:
        k += 1  # an odd k avoids tied votes
    return [_majority(y[np.argsort(d)[:k]]) for d in D]


def fit_hard_margin__first_c_that_separates(X, y):
    """Wrong when a soft margin separates the rows but is not the widest."""
    for C in (10, 100, 1e3, 1e4, 1e5, 1e6):
        model = SVC(kernel="linear", C=C).fit(X, y)
        if model.score(X, y) == 1:
            break
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__cleans_small_weights(X, y):
    """Wrong when the margin is wide and a weight that matters is below 0.01."""
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    w = np.r_[model.intercept_, model.coef_[0]]
    return np.where(np.abs(w) < 0.01, 0.0, w)
