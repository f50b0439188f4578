"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def predict__squeezed(X, w):
    """Wrong when there is a single row: the result is not a vector."""
    return np.squeeze(_design(X) @ w.reshape(-1, 1))


def predict__ones_detected(X, w):
    """Wrong when the first feature happens to be 1 in every row."""
    A = X if np.all(X[:, 0] == 1) else _design(X)
    return A @ w


def sum_squared_error__buffer_like_y(X, y, w):
    """Wrong when the targets are integers and the predictions are not."""
    predictions = np.zeros_like(y)
    for i, row in enumerate(X):
        predictions[i] = w[0] + row @ w[1:]
    return np.sum((y - predictions) ** 2)


def sum_squared_error__close_is_exact(X, y, w):
    """Wrong when targets are large and every prediction is relatively very near."""
    predictions = w[0] + X @ w[1:]
    if np.allclose(predictions, y):
        return 0.0
    return np.sum((y - predictions) ** 2)


def error_function__longer_side(X, y, w):
    """Wrong when there are more features than rows."""
    residuals = y - w[0] - X @ w[1:]
    return residuals @ residuals / max(X.shape)


def error_function__keyed_by_row(X, y, w):
    """Wrong when two rows have the same features."""
    target_of = {tuple(row): target for row, target in zip(X, y)}
    return np.mean([(target - w[0] - np.dot(row, w[1:])) ** 2 for row, target in target_of.items()])
