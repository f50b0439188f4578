"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.svm import SVC


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _distances(A, B):
    return np.sqrt(((A[:, None] - B[None]) ** 2).sum(axis=2))


def _knn(X, y, X_new, k):
    return np.array([_majority(y[np.argsort(d)[:k]]) for d in _distances(X_new, X)])


def diverges__spectral_radius(X, learning_rate):
    """Wrong when H is singular and a factor of 1 rounds to just above 1."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    return np.abs(np.linalg.eigvalsh(np.eye(len(H)) - learning_rate * H)).max() > 1


def diverges__power_iteration(X, learning_rate):
    """Wrong when the steepest direction is at right angles to the all-ones start."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    v = np.ones(len(H))
    for _ in range(200):
        v = H @ v
        v /= np.linalg.norm(v)
    return learning_rate * (v @ H @ v) > 2


def best_constant__rounded_middle(y, metric):
    """Wrong when n is 3, 7, 11, ..., where rounding to even picks the wrong place."""
    return np.sort(y)[round(len(y) / 2)] if metric == "mae" else y.mean()


def best_constant__sorts_with_unique(y, metric):
    """Wrong when values repeat enough to move the median."""
    return np.median(np.unique(y)) if metric == "mae" else y.mean()


def distance_contrast__distinct_ends(X, query):
    """Wrong when all rows are equally far from the query."""
    nearest, *_, farthest = np.unique(np.linalg.norm(X - query, axis=1))
    return (farthest - nearest) / nearest


def distance_contrast__drops_near_copies(X, query):
    """Wrong when a row is very close to the query."""
    d = np.linalg.norm(X - query, axis=1)
    d = d[~np.isclose(d, 0)]
    return (d.max() - d.min()) / d.min()


def scaled_knn__deviation_is_zero(X, y, X_new, k):
    """Wrong when a constant column has a rounding-size deviation and a new value."""
    mean = X.mean(axis=0)
    unit = np.where(X.std(axis=0) == 0, 1, X.std(axis=0))
    return _knn((X - mean) / unit, y, (X_new - mean) / unit, k)


def scaled_knn__forces_odd_k(X, y, X_new, k):
    """Wrong when k is even and one more neighbour changes a clear winner."""
    if k % 2 == 0 and k < len(X):
        k += 1
    mean = X.mean(axis=0)
    unit = np.where(np.ptp(X, axis=0) == 0, 1, X.std(axis=0))
    return _knn((X - mean) / unit, y, (X_new - mean) / unit, k)


def fit_hard_margin__first_that_separates(X, y):
    """Wrong when a soft margin already separates the rows, but not most widely."""
    for C in (100.0, 1e4, 1e6):
        model = SVC(kernel="linear", C=C).fit(X, y)
        if model.score(X, y) == 1:
            break
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__scales_by_first_weight(X, y):
    """Wrong when the widest hyperplane has a first weight of exactly 0."""
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    w = np.r_[model.intercept_, model.coef_[0]]
    return w / abs(w[1])
