"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def minibatches__even_split(order, batch_size):
    """Spreads the rows evenly over the batches."""
    n = len(order)
    return np.array_split(order, -(-n // batch_size))


def minibatches__positions(order, batch_size):
    """Returns positions instead of entries."""
    n = len(order)
    return [np.arange(n)[i : i + batch_size] for i in range(0, n, batch_size)]


def minibatches__loses_single_leftover(order, batch_size):
    """Loses a last batch of exactly one row."""
    n = len(order)
    return [order[i : i + batch_size] for i in range(0, n - 1, batch_size)]


def sgd_epoch__targets_unshuffled(X, y, w, learning_rate, order, batch_size):
    """Shuffles X but not y."""
    v = w.astype(float)
    for i in range(0, len(y), batch_size):
        b = order[i : i + batch_size]
        r = y[i : i + batch_size] - _score(X[b], v)
        v += learning_rate * 2 / len(b) * _design(X[b]).T @ r
    return v


def sgd_epoch__divides_by_n(X, y, w, learning_rate, order, batch_size):
    """Divides each batch by all n rows."""
    v = w.astype(float)
    for i in range(0, len(y), batch_size):
        b = order[i : i + batch_size]
        r = y[b] - _score(X[b], v)
        v += learning_rate * 2 / len(y) * _design(X[b]).T @ r
    return v


def sgd_epoch__nominal_last_batch(X, y, w, learning_rate, order, batch_size):
    """Divides a short last batch by the full batch size."""
    v = w.astype(float)
    for i in range(0, len(y), batch_size):
        b = order[i : i + batch_size]
        r = y[b] - _score(X[b], v)
        v += learning_rate * 2 / min(batch_size, len(y)) * _design(X[b]).T @ r
    return v
