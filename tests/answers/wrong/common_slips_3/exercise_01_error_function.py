"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def predict__intercept_last(X, w):
    """Takes the last weight as the intercept."""
    return w[-1] + X @ w[:-1]


def predict__intercept_per_feature(X, w):
    """Adds the intercept once per feature."""
    return (w[0] + X * w[1:]).sum(axis=1)


def predict__squeezed_single_row(X, w):
    """Squeezes a column result, so one row gives a scalar."""
    return np.squeeze(w[0] + X @ w[1:, None])


def sum_squared_error__norm_not_squared(X, y, w):
    """Returns the norm of the residuals."""
    r = y - _score(X, w)
    return float(np.linalg.norm(r))


def sum_squared_error__column_broadcast(X, y, w):
    """Subtracts a column from a vector, giving all pairs."""
    r = y - _score(X, w)[:, None]
    return float(np.sum(r**2))


def sum_squared_error__predictions_like_y(X, y, w):
    """Stores the predictions in the dtype of y."""
    r = y - _score(X, w).astype(y.dtype)
    return float(np.sum(r**2))


def error_function__divides_by_size(X, y, w):
    """Divides by the number of cells of X."""
    r = y - _score(X, w)
    return float(np.sum(r**2) / X.size)


def error_function__variance_of_residuals(X, y, w):
    """Takes the variance of the residuals."""
    r = y - _score(X, w)
    return float(np.var(r))


def error_function__six_decimals(X, y, w):
    """Rounds to six decimals."""
    r = y - _score(X, w)
    return round(float(np.mean(r**2)), 6)
