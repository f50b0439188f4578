"""Model-written answers that are wrong only in a rare situation."""

import statistics

import numpy as np
from sklearn.svm import SVC


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[np.argmax(counts)].item()


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def diverges__no_ones(X, learning_rate):
    """Wrong when the features are small, so that the intercept is the steepest direction."""
    A = np.asarray(X, dtype=float)
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H)[-1] > 2)


def diverges__power_iteration(X, learning_rate):
    """Wrong when the steepest direction is at right angles to the vector of ones."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    v = np.ones(len(H))
    for _ in range(200):
        v = H @ v
        v /= np.linalg.norm(v)
    return bool(learning_rate * (v @ H @ v) > 2)


def best_constant__statistics_mean(y, metric):
    """Wrong when the targets are integers whose mean is not whole."""
    return np.median(y) if metric == "mae" else statistics.mean(y)


def best_constant__distinct_values(y, metric):
    """Wrong when values are repeated, as with many zeros."""
    return np.median(np.unique(y)) if metric == "mae" else y.mean()


def distance_contrast__guarded(X, query):
    """Wrong when the query is extremely near a row."""
    d = np.linalg.norm(X - query, axis=1)
    return (d.max() - d.min()) / (d.min() + 1e-12)


def distance_contrast__elif_extremes(X, query):
    """Wrong when the first row is the farthest."""
    nearest, farthest = np.inf, 0.0
    for d in np.linalg.norm(X - query, axis=1):
        if d < nearest:
            nearest = d
        elif d > farthest:
            farthest = d
    return (farthest - nearest) / nearest


def scaled_knn__floored_scale(X, y, X_new, k):
    """Wrong when an informative column has a tiny spread."""
    scale = np.where(X.std(axis=0) < 1e-8, 1, X.std(axis=0))
    mean = X.mean(axis=0)
    D = _distances((X_new - mean) / scale, (X - mean) / scale)
    return np.array([_majority(y[np.argsort(d)[:k]]) for d in D])


def scaled_knn__zero_deviation(X, y, X_new, k):
    """Wrong when a constant column has a rounded deviation and new rows differ in it."""
    scale = np.where(X.std(axis=0) == 0, 1, X.std(axis=0))
    mean = X.mean(axis=0)
    D = _distances((X_new - mean) / scale, (X - mean) / scale)
    return np.array([_majority(y[np.argsort(d)[:k]]) for d in D])


def fit_hard_margin__moderate_c(X, y):
    """Wrong when the gap is narrow."""
    model = SVC(kernel="linear", C=100).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__first_separating_c(X, y):
    """Wrong when a soft margin already separates the rows, but not most widely."""
    for C in 10.0 ** np.arange(7):
        model = SVC(kernel="linear", C=10 * C).fit(X, y)
        if model.score(X, y) == 1:
            break
    return np.r_[model.intercept_, model.coef_[0]]
