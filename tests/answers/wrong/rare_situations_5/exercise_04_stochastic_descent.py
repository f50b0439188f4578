"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _gradient(X, y, w):
    A = _design(X)
    return -2 / len(y) * A.T @ (y - A @ w)


def minibatches__tail_if_any(order, batch_size):
    """Wrong when the short last batch holds only row 0."""
    full = len(order) // batch_size * batch_size
    batches = list(order[:full].reshape(-1, batch_size))
    if order[full:].any():
        batches.append(order[full:])
    return batches


def minibatches__split_full_part(order, batch_size):
    """Wrong when batch_size exceeds the number of rows."""
    count, rest = divmod(len(order), batch_size)
    batches = np.split(order[: count * batch_size], count)
    return batches + [order[-rest:]] if rest else batches


def sgd_epoch__range_one_short(X, y, w, learning_rate, order, batch_size):
    """Wrong when the last batch has exactly one row."""
    for start in range(0, len(order) - 1, batch_size):
        rows = order[start : start + batch_size]
        w = w - learning_rate * _gradient(X[rows], y[rows], w)
    return w


def sgd_epoch__stops_on_fit(X, y, w, learning_rate, order, batch_size):
    """Wrong when an early batch is already fitted exactly."""
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        slope = _gradient(X[rows], y[rows], w)
        if not slope.any():
            break
        w = w - learning_rate * slope
    return w
