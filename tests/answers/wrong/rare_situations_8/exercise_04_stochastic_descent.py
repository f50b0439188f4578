"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def minibatches__empty_tail(order, batch_size):
    """Wrong when the batch size divides the number of rows."""
    return np.split(order, batch_size * np.arange(1, len(order) // batch_size + 1))


def minibatches__tail_any(order, batch_size):
    """Wrong when the short last batch holds only row 0."""
    end = len(order) // batch_size * batch_size
    batches = list(order[:end].reshape(-1, batch_size))
    if order[end:].any():
        batches.append(order[end:])
    return batches


def sgd_epoch__stops_one_short(X, y, w, learning_rate, order, batch_size):
    """Wrong when the last batch has exactly one row."""
    A = _design(X)
    for start in range(0, len(order) - 1, batch_size):
        rows = order[start : start + batch_size]
        residuals = y[rows] - A[rows] @ w
        w = w + learning_rate * 2 / len(rows) * A[rows].T @ residuals
    return w


def sgd_epoch__stops_on_exact_batch(X, y, w, learning_rate, order, batch_size):
    """Wrong when one batch is already fitted exactly, but later ones are not."""
    A = _design(X)
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        residuals = y[rows] - A[rows] @ w
        if not residuals.any():
            break
        w = w + learning_rate * 2 / len(rows) * A[rows].T @ residuals
    return w
