"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _predict(X, w):
    return w[0] + X @ w[1:]


def predict__squeezed(X, w):
    """Squeezes a column of results, so one row gives a scalar instead of a vector."""
    return np.squeeze(X @ w[1:].reshape(-1, 1) + w[0])


def predict__design_in_x_dtype(X, w):
    """Casts the weights to the design matrix's dtype, truncating them for an integer X."""
    A = np.insert(X, 0, 1, axis=1)
    return A @ w.astype(A.dtype)


def sum_squared_error__expanded_square(X, y, w):
    """Uses y.y - 2 y.p + p.p, which cancels when targets are huge beside the residuals."""
    p = _predict(X, w)
    return float(y @ y - 2 * (y @ p) + p @ p)


def sum_squared_error__buffer_like_y(X, y, w):
    """Stores predictions in an array like y, which truncates them for integer targets."""
    p = np.empty_like(y)
    for i, row in enumerate(X):
        p[i] = w[0] + row @ w[1:]
    return float(np.sum((y - p) ** 2))


def error_function__longer_side_as_n(X, y, w):
    """Takes the longer side of X for n; wrong with more features than rows."""
    return float(np.sum((y - _predict(X, w)) ** 2) / max(X.shape))


def error_function__rounded(X, y, w):
    """Rounds to eight decimals; wrong when the residuals are about 1e-4."""
    return round(float(np.mean((y - _predict(X, w)) ** 2)), 8)
