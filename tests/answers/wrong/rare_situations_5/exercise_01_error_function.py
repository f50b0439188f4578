"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def predict__squeezed(X, w):
    """Wrong when X has one row: the vector collapses to a scalar."""
    return np.squeeze(_design(X) @ w.reshape(-1, 1))


def predict__detects_ones(X, w):
    """Wrong when the first feature is 1 in every row."""
    A = X if np.all(X[:, 0] == 1) else _design(X)
    return A @ w


def sum_squared_error__orients_matrix(X, y, w):
    """Wrong when X is square, so it is transposed by mistake."""
    columns = X if X.shape[1] == len(y) else X.T
    return np.sum((y - w[0] - w[1:] @ columns) ** 2)


def sum_squared_error__in_place_residual(X, y, w):
    """Wrong when X and w hold integers but y holds floats."""
    errors = _score(X, w)
    errors -= y
    return errors @ errors


def error_function__mean_of_blocks(X, y, w):
    """Wrong when there are over 512 rows and the last block is shorter."""
    squares = (y - _score(X, w)) ** 2
    return np.mean([squares[i : i + 512].mean() for i in range(0, len(y), 512)])


def error_function__longer_side(X, y, w):
    """Wrong when there are more features than rows."""
    return np.sum((y - _score(X, w)) ** 2) / max(X.shape)
