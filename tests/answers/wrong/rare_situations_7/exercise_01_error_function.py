"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def predict__orient_by_shape(X, w):
    """Wrong when X is square."""
    if X.shape[0] == len(w) - 1:  # features along the rows
        X = X.T
    return w[0] + X @ w[1:]


def predict__accumulate_in_place(X, w):
    """Wrong when w holds integers and X holds floats."""
    total = np.full(len(X), w[0])
    for j in range(X.shape[1]):
        total += w[j + 1] * X[:, j]
    return total


def sum_squared_error__detect_ones_column(X, y, w):
    """Wrong when the first feature is 1 in every row."""
    A = X if np.all(X[:, 0] == 1) else _design(X)
    r = y - A @ w
    return float(r @ r)


def sum_squared_error__skip_close_rows(X, y, w):
    """Wrong when residuals are tiny relative to large targets."""
    r = y - _score(X, w)
    r = r[~np.isclose(_score(X, w), y)]
    return float(r @ r)


def error_function__mean_of_blocks(X, y, w):
    """Wrong when there are over 256 rows and the last block is short."""
    r = y - _score(X, w)
    return float(np.mean([np.mean(r[i : i + 256] ** 2) for i in range(0, len(r), 256)]))


def error_function__targets_by_row(X, y, w):
    """Wrong when two equal rows have different targets."""
    targets = dict(zip(map(tuple, X), y))
    return np.mean([(targets[tuple(row)] - _score(row, w)) ** 2 for row in X])
