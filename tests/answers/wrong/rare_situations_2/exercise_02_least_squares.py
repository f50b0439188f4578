"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _ols(X, y):
    Xc = X - X.mean(axis=0)
    size = np.linalg.norm(Xc, axis=0)
    v = np.linalg.lstsq(Xc / size, y - y.mean(), rcond=None)[0] / size
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_line__flat_guard(x, y):
    """Wrong when x varies little beside its level."""
    if np.allclose(x, x[0]):
        return y.mean(), 0.0
    c = x - x.mean()
    slope = c @ (y - y.mean()) / (c @ c)
    return y.mean() - slope * x.mean(), slope


def fit_line__distinct_points(x, y):
    """Wrong when a point occurs twice."""
    x, y = np.array(list(set(zip(x, y)))).T
    c = x - x.mean()
    slope = c @ (y - y.mean()) / (c @ c)
    return y.mean() - slope * x.mean(), slope


def fit_linear__determinant_guard(X, y):
    """Wrong when small features make the determinant tiny."""
    A = _design(X)
    M = A.T @ A
    if abs(np.linalg.det(M)) < 1e-12:
        M = M + 1e-6 * np.eye(len(M))
    return np.linalg.solve(M, A.T @ y)


def fit_linear__tidy_weights(X, y):
    """Wrong when a true weight is tiny."""
    w = _ols(X, y)
    return np.where(np.abs(w) < 1e-6, 0.0, w)
