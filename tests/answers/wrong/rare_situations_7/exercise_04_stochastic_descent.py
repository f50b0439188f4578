"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _gradient(X, y, w):
    A = _design(X)
    return -2 * A.T @ (y - A @ w) / len(y)


def minibatches__drop_empty_by_any(order, batch_size):
    """Wrong when a batch holds only the row number 0."""
    batches = np.split(order, range(batch_size, len(order) + 1, batch_size))
    return [batch for batch in batches if batch.any()]


def minibatches__tail_after_loop(order, batch_size):
    """Wrong when the batch size exceeds the number of rows."""
    batches = []
    for end in range(batch_size, len(order) + 1, batch_size):
        batches.append(order[end - batch_size : end])
    if end < len(order):
        batches.append(order[end:])
    return batches


def sgd_epoch__break_on_exact_batch(X, y, w, learning_rate, order, batch_size):
    """Wrong when a batch before the last is already fitted exactly."""
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        if not np.any(y[rows] - _score(X[rows], w)):
            break
        w = w - learning_rate * _gradient(X[rows], y[rows], w)
    return w


def sgd_epoch__last_index_bound(X, y, w, learning_rate, order, batch_size):
    """Wrong when the last batch has a single row."""
    for start in range(0, len(order) - 1, batch_size):
        rows = order[start : start + batch_size]
        w = w - learning_rate * _gradient(X[rows], y[rows], w)
    return w
