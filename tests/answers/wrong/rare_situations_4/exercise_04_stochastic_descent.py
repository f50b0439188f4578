"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + _f(X) @ w[1:]


def _grad(X, y, w):
    return -2 * _design(X).T @ (y - _score(X, w)) / len(y)


def minibatches__nonempty_any(order, batch_size):
    """Wrong when a batch holds only row 0."""
    batches = np.split(order, range(batch_size, len(order) + 1, batch_size))
    return [b for b in batches if b.any()]


def minibatches__compact_indices(order, batch_size):
    """Wrong when a row number exceeds 32767."""
    order = order.astype(np.int16)
    return [order[i : i + batch_size] for i in range(0, len(order), batch_size)]


def sgd_epoch__fitted_batch(X, y, w, learning_rate, order, batch_size):
    """Wrong when one batch is fitted exactly and later ones are not."""
    for i in range(0, len(order), batch_size):
        rows = order[i : i + batch_size]
        if not _grad(X[rows], y[rows], w).any():
            break
        w = w - learning_rate * _grad(X[rows], y[rows], w)
    return w


def sgd_epoch__slice_shortcut(X, y, w, learning_rate, order, batch_size):
    """Wrong when a batch's ends differ by its size less one, but its rows are no run."""
    for i in range(0, len(order), batch_size):
        rows = order[i : i + batch_size]
        if len(rows) > 4 and rows[-1] - rows[0] == len(rows) - 1:
            rows = slice(rows[0], rows[-1] + 1)
        w = w - learning_rate * _grad(X[rows], y[rows], w)
    return w
