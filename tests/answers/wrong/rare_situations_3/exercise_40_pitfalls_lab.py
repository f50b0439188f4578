"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.svm import SVC


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _dist(A, B):
    return np.sqrt(((_f(A)[:, None] - _f(B)[None]) ** 2).sum(axis=2))


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _knn(X, y, X_new, k):
    return np.array([_mode(y[np.argsort(d)[:k]]) for d in _dist(X_new, X)])


def diverges__power_from_ones(X, learning_rate):
    """Wrong when the steepest direction is at right angles to the all-ones vector."""
    A = _design(X)
    H = 2 * A.T @ A / len(A)
    v = np.ones(len(H))
    for _ in range(500):
        v = H @ v
        v /= np.linalg.norm(v)
    top = v @ H @ v
    return bool(learning_rate * top > 2)


def diverges__radius_at_least_one(X, learning_rate):
    """Wrong when the columns are dependent and the rate is safe."""
    A = _design(X)
    H = 2 * A.T @ A / len(A)
    factors = np.abs(1 - learning_rate * np.linalg.eigvalsh(H))
    return bool(factors.max() > 1 - 1e-12)


def best_constant__median_of_distinct(y, metric):
    """Wrong when repeated values pull the median aside."""
    return float(np.median(np.unique(y)) if metric == "mae" else y.mean())


def best_constant__trims_wild_values(y, metric):
    """Wrong when a value lies over four deviations from the mean."""
    if metric == "mse":
        y = y[np.abs(y - y.mean()) <= 4 * y.std()]
    return float(np.median(y) if metric == "mae" else y.mean())


def distance_contrast__skips_near_copies(X, query):
    """Wrong when a row is very near the query but not equal to it."""
    copies = np.isclose(X, query).all(axis=1)
    if not copies.all():
        X = X[~copies]
    d = np.linalg.norm(_f(X) - query, axis=1)
    return float((d.max() - d.min()) / d.min())


def distance_contrast__elif_extremes(X, query):
    """Wrong when the first row is the farthest."""
    d = np.linalg.norm(_f(X) - query, axis=1)
    low, high = np.inf, 0.0
    for value in d:
        if value < low:
            low = value
        elif value > high:
            high = value
    return float((high - low) / low)


def scaled_knn__clips_scores(X, y, X_new, k):
    """Wrong when a new row lies over five deviations from the mean."""
    mean, unit = X.mean(axis=0), np.where(np.ptp(X, axis=0) == 0, 1, X.std(axis=0))
    T, Q = (X - mean) / unit, (X_new - mean) / unit
    return _knn(T, y, np.clip(Q, -5, 5), k)


def scaled_knn__leaves_binary_columns(X, y, X_new, k):
    """Wrong when a column holds only zeros and ones."""
    mean, unit = X.mean(axis=0), np.where(np.ptp(X, axis=0) == 0, 1, X.std(axis=0))
    unit = np.where(np.isin(X, (0, 1)).all(axis=0), 1, unit)
    T, Q = (X - mean) / unit, (X_new - mean) / unit
    return _knn(T, y, Q, k)


def fit_hard_margin__first_separating_c(X, y):
    """Wrong when the gap is narrow and a moderate C already separates the rows."""
    for C in (1e3, 1e6):
        model = SVC(kernel="linear", C=C).fit(X, y)
        if model.score(X, y) == 1:
            break
    w = np.r_[model.intercept_, model.coef_[0]]
    return w


def fit_hard_margin__fits_near_rows_only(X, y):
    """Wrong when a row that holds the margin is far from the other class."""
    D = _dist(X[y == 1], X[y == -1])
    kept = np.r_[
        np.flatnonzero(y == 1)[D.min(axis=1).argsort()[:25]],
        np.flatnonzero(y == -1)[D.min(axis=0).argsort()[:25]],
    ]
    X, y = X[kept], y[kept]
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    w = np.r_[model.intercept_, model.coef_[0]]
    return w
