"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _grad(X, y, w):
    A = _design(X)
    return 2 * A.T @ (A @ w - y) / len(y)


def minibatches__any_for_nonempty(order, batch_size):
    """Wrong when a batch holds only row 0."""
    batches = [order[i : i + batch_size] for i in range(0, len(order), batch_size)]
    return [batch for batch in batches if batch.any()]


def minibatches__rounds_count(order, batch_size):
    """Wrong when the batch size is at least twice the number of rows."""
    batches = [order[i : i + batch_size] for i in range(0, len(order), batch_size)]
    if round(len(order) / batch_size) == 0:
        return []
    return batches


def sgd_epoch__fitted_batch_ends(X, y, w, learning_rate, order, batch_size):
    """Wrong when a batch before the last is already fitted exactly."""
    w = _f(w)
    for i in range(0, len(order), batch_size):
        rows = order[i : i + batch_size]
        if not _grad(X[rows], y[rows], w).any():
            break
        w = w - learning_rate * _grad(X[rows], y[rows], w)
    return w


def sgd_epoch__nominal_full_batch(X, y, w, learning_rate, order, batch_size):
    """Wrong when the batch size exceeds the number of rows."""
    if batch_size >= len(y):
        return w - learning_rate * _grad(X, y, w) * len(y) / batch_size
    w = _f(w)
    for i in range(0, len(order), batch_size):
        rows = order[i : i + batch_size]
        w = w - learning_rate * _grad(X[rows], y[rows], w)
    return w
