"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def minibatches__drops_short_last_batch(order, batch_size):
    """Drops the short last batch."""
    return [order[i : i + batch_size] for i in range(0, len(order) - batch_size + 1, batch_size)]


def minibatches__splits_into_evenly_sized_batches(order, batch_size):
    """Splits into evenly sized batches."""
    return np.array_split(order, -(-len(order) // batch_size))


def minibatches__loses_last_batch_of_one_row(order, batch_size):
    """Loses a last batch of one row."""
    return [order[i : i + batch_size] for i in range(0, len(order) - 1, batch_size)]


def sgd_epoch__divides_by_n_instead_of_m(X, y, w, learning_rate, order, batch_size):
    """Divides by n instead of m."""
    w = w.astype(float)
    for i in range(0, len(order), batch_size):
        b = order[i : i + batch_size]
        r = y[b] - w[0] - X[b] @ w[1:]
        w += learning_rate * 2 / len(y) * np.r_[r.sum(), X[b].T @ r]
    return w


def sgd_epoch__shuffles_x_but_not_y(X, y, w, learning_rate, order, batch_size):
    """Shuffles X but not y."""
    w = w.astype(float)
    for i in range(0, len(order), batch_size):
        b = order[i : i + batch_size]
        r = y[i : i + batch_size] - w[0] - X[b] @ w[1:]
        w += learning_rate * 2 / len(b) * np.r_[r.sum(), X[b].T @ r]
    return w


def sgd_epoch__divides_last_batch_by_full_size(X, y, w, learning_rate, order, batch_size):
    """Divides the last batch by the full size."""
    w = w.astype(float)
    for i in range(0, len(order), batch_size):
        b = order[i : i + batch_size]
        r = y[b] - w[0] - X[b] @ w[1:]
        w += learning_rate * 2 / min(batch_size, len(y)) * np.r_[r.sum(), X[b].T @ r]
    return w
