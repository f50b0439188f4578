"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def fit_line__via_correlation(x, y):
    """Wrong when y is constant."""
    dx, dy = x - x.mean(), y - y.mean()
    slope = np.corrcoef(dx, dy)[0, 1] * dy.std() / dx.std()
    return y.mean() - slope * x.mean(), slope


def fit_line__floored_denominator(x, y):
    """Wrong when x has a very small spread."""
    dx, dy = x - x.mean(), y - y.mean()
    slope = (dx @ dy) / max(dx @ dx, 1e-10)
    return y.mean() - slope * x.mean(), slope


def fit_linear__determinant_fallback(X, y):
    """Wrong when small features make the determinant tiny although the fit is unique."""
    A = _design(X)
    G = A.T @ A
    if abs(np.linalg.det(G)) < 1e-12:
        G = G + 1e-6 * np.eye(len(G))
    return np.linalg.solve(G, A.T @ y)


def fit_linear__unique_rows(X, y):
    """Wrong when an observation occurs more than once."""
    data = np.unique(np.column_stack([X, y]), axis=0)
    X, y = data[:, :-1], data[:, -1]
    A = _design(X)
    return np.linalg.lstsq(A, y, rcond=None)[0]
