"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def predict__omits_intercept(X, w):
    """Omits the intercept."""
    return X @ w[1:]


def predict__takes_last_weight_as_intercept(X, w):
    """Takes the last weight as intercept."""
    return w[-1] + X @ w[:-1]


def predict__casts_weights_to_dtype_of_x(X, w):
    """Casts the weights to the dtype of X."""
    w = w.astype(X.dtype)
    return w[0] + X @ w[1:]


def sum_squared_error__squares_sum_of_residuals(X, y, w):
    """Squares the sum of residuals."""
    r = y - (w[0] + X @ w[1:])
    return float(np.sum(r) ** 2)


def sum_squared_error__adds_intercept_to_residual(X, y, w):
    """Adds the intercept to the residual."""
    r = y - X @ w[1:] + w[0]
    return float(np.sum(r**2))


def sum_squared_error__overwrites_y_with_residuals(X, y, w):
    """Overwrites y with the residuals."""
    r = np.asarray(y, dtype=float)
    r -= w[0] + X @ w[1:]
    return float(np.sum(r**2))


def error_function__divides_by_2n(X, y, w):
    """Divides by 2n."""
    r = y - (w[0] + X @ w[1:])
    return float(np.sum(r**2) / (2 * len(y)))


def error_function__divides_by_number_of_cells(X, y, w):
    """Divides by the number of cells."""
    r = y - (w[0] + X @ w[1:])
    return float(np.sum(r**2) / X.size)


def error_function__rounds_to_six_decimals(X, y, w):
    """Rounds to six decimals."""
    r = y - (w[0] + X @ w[1:])
    return round(float(np.mean(r**2)), 6)
