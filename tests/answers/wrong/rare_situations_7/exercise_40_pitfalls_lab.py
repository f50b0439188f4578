"""Model-written answers that are wrong only in a rare situation."""

from collections import Counter

import numpy as np
from sklearn.svm import SVC


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _majority(y):
    return Counter(np.asarray(y).tolist()).most_common(1)[0][0]


def _squared(A, B):
    return ((A[:, None] - B[None]) ** 2).sum(axis=2)


def _knn(X, y, X_new, k):
    return np.array([_majority(y[np.argsort(d)[:k]]) for d in _squared(X_new, X)])


def diverges__radius_at_least_one(X, learning_rate):
    """Wrong when H is singular and the rate is safe."""
    A = _design(X)
    H = 2 * A.T @ A / len(X)
    return bool(np.abs(1 - learning_rate * np.linalg.eigvalsh(H)).max() >= 1)


def diverges__power_iteration_from_ones(X, learning_rate):
    """Wrong when the steepest direction is at right angles to the vector of ones."""
    A = _design(X)
    H = 2 * A.T @ A / len(X)
    v = np.ones(len(H))
    for _ in range(200):
        v = H @ v
        v = v / np.linalg.norm(v)
    return bool(learning_rate * (v @ H @ v) > 2)


def best_constant__median_of_distinct(y, metric):
    """Wrong when values are repeated so that the median moves."""
    return float(np.median(np.unique(y)) if metric == "mae" else np.mean(y))


def best_constant__rounded_middle(y, metric):
    """Wrong when n is 3, 7, 11 and so on, where the half rounds up."""
    return float(np.sort(y)[round(len(y) / 2)] if metric == "mae" else np.mean(y))


def distance_contrast__skip_near_query(X, query):
    """Wrong when a row is very close to the query."""
    d = np.linalg.norm(X - query, axis=1)
    d = d[~np.isclose(d, 0)]
    return float((d.max() - d.min()) / d.min())


def distance_contrast__unpack_extremes(X, query):
    """Wrong when there is a single row."""
    d = np.linalg.norm(X - query, axis=1)
    nearest, *_, farthest = np.sort(d)
    return float((farthest - nearest) / nearest)


def scaled_knn__exact_zero_deviation(X, y, X_new, k):
    """Wrong when a constant column has a rounded mean and a new row differs there."""
    mean = X.mean(axis=0)
    deviation = np.where(X.std(axis=0) == 0, 1, X.std(axis=0))
    return _knn((X - mean) / deviation, y, (X_new - mean) / deviation, k)


def scaled_knn__clip_z_scores(X, y, X_new, k):
    """Wrong when a new row lies over five deviations from the mean."""
    mean = X.mean(axis=0)
    deviation = np.where(np.ptp(X, axis=0) == 0, 1, X.std(axis=0))
    return _knn((X - mean) / deviation, y, np.clip((X_new - mean) / deviation, -5, 5), k)


def fit_hard_margin__moderate_c(X, y):
    """Wrong when the gap is narrow and a soft margin prefers to give up a row."""
    model = SVC(kernel="linear", C=1000).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__rows_near_other_class(X, y):
    """Wrong when a support vector is not among the rows nearest the other class's mean."""
    keep = []
    for label in (-1, 1):
        rows = np.flatnonzero(y == label)
        d = np.linalg.norm(X[rows] - X[y != label].mean(axis=0), axis=1)
        keep.extend(rows[np.argsort(d)[:20]])
    X, y = X[keep], y[keep]
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]
