"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _lstsq(X, y, rcond=None):
    return np.linalg.lstsq(_design(X), y, rcond=rcond)[0]


def fit_line__flat_shortcut(x, y):
    """Wrong when y varies little next to its level."""
    if np.allclose(y, y[0]):
        return y.mean(), 0.0
    c = x - x.mean()
    slope = c @ (y - y.mean()) / (c @ c)
    return y.mean() - slope * x.mean(), slope


def fit_line__point_set(x, y):
    """Wrong when a point occurs more than once."""
    x, y = np.unique(np.column_stack([x, y]), axis=0).T
    c = x - x.mean()
    slope = c @ (y - y.mean()) / (c @ c)
    return y.mean() - slope * x.mean(), slope


def fit_linear__determinant_fallback(X, y):
    """Wrong when features are small enough to give a tiny determinant."""
    A = _design(X)
    G = A.T @ A
    if np.linalg.det(G) < 1e-10:
        G = G + 1e-8 * np.eye(len(G))
    return np.linalg.solve(G, A.T @ y)


def fit_linear__tidy_weights(X, y):
    """Wrong when a huge feature has a weight below 1e-7."""
    w = _lstsq(X, y)
    w[np.abs(w) < 1e-7] = 0
    return w
