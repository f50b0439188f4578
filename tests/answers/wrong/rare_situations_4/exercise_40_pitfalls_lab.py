"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np
from sklearn.svm import SVC


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _dist(A, B, p=2):
    return (np.abs(_f(A)[:, None] - _f(B)[None]) ** p).sum(axis=2) ** (1 / p)


def _nearest(X, X_new, k):
    return np.argsort(_dist(X_new, X), axis=1, kind="stable")[:, :k]


def diverges__power_iteration(X, learning_rate):
    """Wrong when the steepest direction is orthogonal to the vector of ones."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    v = np.ones(len(H))
    for _ in range(200):
        v = H @ v
        v /= np.linalg.norm(v)
    return learning_rate * (v @ H @ v) > 2


def diverges__safety_margin(X, learning_rate):
    """Wrong when the product is above 2 by less than a thousandth."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    return learning_rate * np.linalg.eigvalsh(H)[-1] > 2.001


def best_constant__nearly_constant(y, metric):
    """Wrong when the values differ little next to their level."""
    if np.allclose(y, y[0], rtol=1e-4):
        return float(y[0])
    return np.median(y) if metric == "mae" else y.mean()


def best_constant__integer_median(y, metric):
    """Wrong for integers whose median is negative."""
    if metric == "mae" and y.dtype.kind == "i":
        s = np.sort(y)
        return int(s[(len(y) - 1) // 2] / 2) + int(s[len(y) // 2] / 2 + 0.5)
    return np.median(y) if metric == "mae" else y.mean()


def distance_contrast__excludes_self(X, query):
    """Wrong when a row is very close to the query without equalling it."""
    d = _dist([query], X)[0]
    d = d[~np.isclose(X, query).all(axis=1)]
    return (d.max() - d.min()) / d.min()


def distance_contrast__running_extremes(X, query):
    """Wrong when the first row is the farthest."""
    low, high = math.inf, 0.0
    for d in _dist([query], X)[0]:
        if d < low:
            low = d
        elif d > high:
            high = d
    return (max(high, low) - low) / low


def scaled_knn__clipped_scores(X, y, X_new, k):
    """Wrong when a new row lies more than five deviations out."""
    mean = X.mean(axis=0)
    scale = np.where(np.ptp(X, axis=0) == 0, 1, X.std(axis=0))
    A, B = (X - mean) / scale, (X_new - mean) / scale
    B = np.clip(B, -5, 5)
    return [_mode(y[rows]) for rows in _nearest(A, B, k)]


def scaled_knn__relative_constant(X, y, X_new, k):
    """Wrong when a column's spread is tiny next to its level."""
    mean = X.mean(axis=0)
    scale = np.where(np.isclose(X.max(axis=0), X.min(axis=0), atol=0), 1, X.std(axis=0))
    A, B = (X - mean) / scale, (X_new - mean) / scale
    return [_mode(y[rows]) for rows in _nearest(A, B, k)]


def fit_hard_margin__first_separating(X, y):
    """Wrong when a smaller C already separates the rows, with a narrower margin."""
    for C in (100, 1e4, 1e6):
        model = SVC(kernel="linear", C=C).fit(X, y)
        if model.score(X, y) == 1:
            break
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__tidy_weights(X, y):
    """Wrong when a wide margin makes a needed weight smaller than 0.001."""
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    return np.r_[model.intercept_, np.where(np.abs(model.coef_[0]) < 1e-3, 0, model.coef_[0])]
