"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def fit_line__through_correlation(x, y):
    """Computes the slope as r * sy / sx, which is NaN for a constant y."""
    slope = np.corrcoef(x, y)[0, 1] * np.std(y) / np.std(x)
    return y.mean() - slope * x.mean(), slope


def fit_line__isclose_spread_guard(x, y):
    """Returns a flat line when the variance of x is close to 0; wrong for x of about 1e-5."""
    if np.isclose(np.var(x), 0):
        return float(y.mean()), 0.0
    slope = np.mean((x - x.mean()) * (y - y.mean())) / np.var(x)
    return y.mean() - slope * x.mean(), slope


def fit_linear__pinv_of_gram(X, y):
    """Pseudo-inverts the Gram matrix, losing a direction when column scales differ by 1e8."""
    A = _design(X)
    return np.linalg.pinv(A.T @ A) @ A.T @ y


def fit_linear__small_weights_zeroed(X, y):
    """Cleans weights under 1e-6 to zero; wrong when a feature is measured in millions."""
    w = np.linalg.lstsq(_design(X), y, rcond=None)[0]
    w[np.abs(w) < 1e-6] = 0.0
    return w
