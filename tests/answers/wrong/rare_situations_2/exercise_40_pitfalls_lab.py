"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.svm import SVC


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _squares(A, B):
    return ((np.asarray(A, float)[:, None] - np.asarray(B, float)[None]) ** 2).sum(axis=2)


def _distances(A, B):
    return np.sqrt(_squares(A, B))


def _nearest(X, X_new, k):
    return np.argsort(_squares(X_new, X), axis=1, kind="stable")[:, :k]


def diverges__power_from_ones(X, learning_rate):
    """Wrong when the steepest direction is orthogonal to the all-ones start."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    v = np.ones(len(H))
    for _ in range(500):
        v = H @ v
        v = v / np.linalg.norm(v)
    return bool(learning_rate * (v @ H @ v) > 2)


def diverges__safety_margin(X, learning_rate):
    """Wrong when the product is barely above 2."""
    A = _design(X)
    H = 2 / len(X) * A.T @ A
    return bool(learning_rate * np.linalg.eigvalsh(H)[-1] > 2.001)


def best_constant__narrow_middle(y, metric):
    """Wrong when the two middle values overflow a small integer type."""
    return float(
        (np.sort(y)[len(y) // 2] + np.sort(y)[(len(y) - 1) // 2]) / 2
        if metric == "mae"
        else np.mean(y)
    )


def best_constant__nearly_constant(y, metric):
    """Wrong when the values differ little beside their level."""
    if np.allclose(y, y[0]):
        return float(y[0])
    return float(np.median(y) if metric == "mae" else np.mean(y))


def distance_contrast__near_is_self(X, query):
    """Wrong when a row is extremely near the query."""
    d = _distances(X, query[None])[:, 0]
    d = d[d > 1e-12]
    return float((d.max() - d.min()) / d.min())


def distance_contrast__second_distinct(X, query):
    """Wrong when all rows are equally far away."""
    d = _distances(X, query[None])[:, 0]
    nearest, *others = np.unique(d)
    return float((max(others, default=0) - nearest) / nearest)


def scaled_knn__close_ends(X, y, X_new, k):
    """Wrong when a useful column varies little beside its level."""
    X = X.astype(float)
    unit = np.where(np.isclose(X.max(axis=0), X.min(axis=0)), 1, X.std(axis=0))
    A, B = (X - X.mean(axis=0)) / unit, (X_new - X.mean(axis=0)) / unit
    A[:, np.isclose(X.max(axis=0), X.min(axis=0))] = 0
    return np.array([_mode(y[rows]) for rows in _nearest(A, B, k)])


def scaled_knn__outliers_clipped(X, y, X_new, k):
    """Wrong when a new row lies more than five deviations out."""
    unit = np.where(X.max(axis=0) == X.min(axis=0), 1, X.std(axis=0))
    A, B = (X - X.mean(axis=0)) / unit, (X_new - X.mean(axis=0)) / unit
    return np.array([_mode(y[rows]) for rows in _nearest(np.clip(A, -5, 5), np.clip(B, -5, 5), k)])


def fit_hard_margin__until_separated(X, y):
    """Wrong when a soft fit separates the rows before its margin is widest."""
    for C in (1e2, 1e3, 1e4, 1e5, 1e6):
        model = SVC(kernel="linear", C=C).fit(X, y)
        if model.score(X, y) == 1:
            break
    return np.r_[model.intercept_, model.coef_[0]]


def fit_hard_margin__rounded_weights(X, y):
    """Wrong when the margin is wide, so that the weights are small."""
    model = SVC(kernel="linear", C=1e6).fit(X, y)
    return np.r_[model.intercept_, model.coef_[0]].round(3)
