"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def fit_line__flat_guard(x, y):
    """Wrong when x has a tiny spread."""
    dx, dy = x - x.mean(), y - y.mean()
    slope = 0.0 if np.isclose(dx @ dx, 0) else dx @ dy / (dx @ dx)
    return y.mean() - slope * x.mean(), slope


def fit_line__averages_replicates(x, y):
    """Wrong when values of x are repeated unequally often."""
    levels = np.unique(x)
    x, y = levels, np.array([y[x == v].mean() for v in levels])
    dx, dy = x - x.mean(), y - y.mean()
    slope = dx @ dy / (dx @ dx)
    return y.mean() - slope * x.mean(), slope


def fit_linear__coarse_cutoff(X, y):
    """Wrong when the columns differ in size by a factor of a million."""
    A = _design(X)
    return np.linalg.lstsq(A, y, rcond=1e-6)[0]


def fit_linear__tidies_weights(X, y):
    """Wrong when a true weight is below 1e-6."""
    A = _design(X)
    w = np.linalg.lstsq(A, y, rcond=None)[0]
    return np.where(np.abs(w) < 1e-6, 0.0, w)
