"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def predict__intercept_last(X, w):
    """Takes the last weight as the intercept."""
    return w[-1] + X @ w[:-1]


def predict__intercept_per_feature(X, w):
    """Adds the intercept once per feature."""
    return (w[0] + X * w[1:]).sum(axis=1)


def predict__dtype_of_x(X, w):
    """Stores the predictions in the dtype of X."""
    return (w[0] + X @ w[1:]).astype(X.dtype)


def sum_squared_error__square_of_sum(X, y, w):
    """Squares the sum of the residuals."""
    r = y - (w[0] + X @ w[1:])
    return float(np.sum(r) ** 2)


def sum_squared_error__missing_brackets(X, y, w):
    """Subtracts only the intercept and adds the rest."""
    r = y - w[0] + X @ w[1:]
    return float(np.sum(r**2))


def sum_squared_error__residuals_in_y(X, y, w):
    """Overwrites a float y with the residuals."""
    r = np.asarray(y, dtype=float)
    r -= w[0] + X @ w[1:]
    return float(np.sum(r**2))


def error_function__divides_by_size(X, y, w):
    """Divides by the number of cells in X."""
    r = y - (w[0] + X @ w[1:])
    return float(np.sum(r**2) / X.size)


def error_function__column_broadcast(X, y, w):
    """Broadcasts a column of targets against the predictions."""
    r = y[:, None] - (w[0] + X @ w[1:])
    return float(np.sum(r**2) / len(y))


def error_function__rounded(X, y, w):
    """Rounds to six decimals."""
    r = y - (w[0] + X @ w[1:])
    return round(float(np.sum(r**2) / len(y)), 6)
