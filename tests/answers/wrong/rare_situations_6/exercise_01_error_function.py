"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _scores(X, w):
    return w[0] + X @ w[1:]


def predict__detects_ones_column(X, w):
    """Wrong when the first feature happens to be 1 in every row."""
    A = X if np.all(X[:, 0] == 1) else _design(X)
    return A @ w


def predict__squeezed_column(X, w):
    """Wrong when there is a single row, so the result loses its axis."""
    return np.squeeze(_design(X) @ w.reshape(-1, 1))


def sum_squared_error__buffer_like_targets(X, y, w):
    """Wrong when the targets are integers and the predictions are not."""
    predictions = np.empty_like(y)
    for i, row in enumerate(X):
        predictions[i] = w[0] + row @ w[1:]
    return np.sum((y - predictions) ** 2)


def sum_squared_error__guesses_orientation(X, y, w):
    """Wrong when X is square, so it is taken for transposed."""
    weights = w[1:]
    linear = weights @ X if len(X) == len(weights) else X @ weights
    return np.sum((y - w[0] - linear) ** 2)


def error_function__longer_axis_is_n(X, y, w):
    """Wrong when there are more features than rows."""
    return np.sum((y - _scores(X, w)) ** 2) / max(X.shape)


def error_function__keyed_by_row(X, y, w):
    """Wrong when two rows have the same features."""
    errors = {tuple(row): (target - w[0] - row @ w[1:]) ** 2 for row, target in zip(X, y)}
    return sum(errors.values()) / len(errors)
