"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + np.asarray(X, float) @ w[1:]


def _grad(X, y, w):
    return -2 / len(X) * _design(X).T @ (y - _score(X, w))


def minibatches__no_full_batch(order, batch_size):
    """Wrong when the batch size exceeds the number of rows."""
    full = len(order) // batch_size
    batches = np.split(order[: full * batch_size], full)
    return batches + ([order[full * batch_size :]] if len(order) % batch_size else [])


def minibatches__single_batch_range(order, batch_size):
    """Wrong when one batch holds all rows, which lose their order."""
    if batch_size == len(order):
        return [np.arange(len(order))]
    return [order[i : i + batch_size] for i in range(0, len(order), batch_size)]


def sgd_epoch__exact_batch_stop(X, y, w, learning_rate, order, batch_size):
    """Wrong when an early batch is fitted exactly."""
    for i in range(0, len(order), batch_size):
        rows = order[i : i + batch_size]
        if not _grad(X[rows], y[rows], w).any():
            break
        w = w - learning_rate * _grad(X[rows], y[rows], w)
    return w


def sgd_epoch__any_rows(X, y, w, learning_rate, order, batch_size):
    """Wrong when a batch holds only row 0."""
    for i in range(0, len(order), batch_size):
        rows = order[i : i + batch_size]
        if not rows.any():
            continue
        w = w - learning_rate * _grad(X[rows], y[rows], w)
    return w
