"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def predict__guesses_orientation(X, w):
    """Wrong when X is square and not symmetric."""
    if X.shape[0] == len(w) - 1:
        X = X.T
    return w[0] + X @ w[1:]


def predict__sees_bias_column(X, w):
    """Wrong when the first feature is 1 in every row."""
    if (X[:, 0] == 1).all():
        return X @ w[1:]
    return w[0] + X @ w[1:]


def sum_squared_error__close_is_exact(X, y, w):
    """Wrong when residuals are tiny next to large targets."""
    r = y - _design(X) @ w
    r[np.isclose(y - r, y)] = 0
    return float(r @ r)


def sum_squared_error__data_dtype(X, y, w):
    """Wrong when X and y are both integers and the weights are fractional."""
    r = y - (_design(X) @ w).astype(np.result_type(X, y))
    return float(r @ r)


def error_function__longer_axis(X, y, w):
    """Wrong when there are more features than rows."""
    r = y - _design(X) @ w
    return float(r @ r / max(X.shape))


def error_function__keyed_by_row(X, y, w):
    """Wrong when a row of features is repeated."""
    targets = dict(zip(map(tuple, X), y))
    X, y = np.array(list(targets)), np.array(list(targets.values()))
    r = y - _design(X) @ w
    return float(r @ r / len(y))
