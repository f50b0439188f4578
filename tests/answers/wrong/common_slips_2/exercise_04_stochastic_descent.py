"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def minibatches__array_split(order, batch_size):
    """Evens out the batch sizes."""
    return np.array_split(order, -(-len(order) // batch_size))


def minibatches__positions(order, batch_size):
    """Slices positions instead of order."""
    return [np.arange(len(order))[i : i + batch_size] for i in range(0, len(order), batch_size)]


def minibatches__loses_single_last(order, batch_size):
    """Loses a last batch of one row."""
    return [order[i : i + batch_size] for i in range(0, len(order) - 1, batch_size)]


def sgd_epoch__divides_by_n(X, y, w, learning_rate, order, batch_size):
    """Divides by all rows instead of the batch."""
    v = w.astype(float)
    for i in range(0, len(order), batch_size):
        b = order[i : i + batch_size]
        r = y[b] - v[0] - X[b] @ v[1:]
        v = v + learning_rate * 2 / len(y) * np.r_[r.sum(), r @ X[b]]
    return v


def sgd_epoch__targets_unshuffled(X, y, w, learning_rate, order, batch_size):
    """Shuffles X but not y."""
    v = w.astype(float)
    for i in range(0, len(order), batch_size):
        b = order[i : i + batch_size]
        r = y[i : i + batch_size] - v[0] - X[b] @ v[1:]
        v = v + learning_rate * 2 / len(b) * np.r_[r.sum(), r @ X[b]]
    return v


def sgd_epoch__nominal_size(X, y, w, learning_rate, order, batch_size):
    """Divides the short last batch by the full batch size."""
    v = w.astype(float)
    for i in range(0, len(order), batch_size):
        b = order[i : i + batch_size]
        r = y[b] - v[0] - X[b] @ v[1:]
        v = v + learning_rate * 2 / min(batch_size, len(y)) * np.r_[r.sum(), r @ X[b]]
    return v
