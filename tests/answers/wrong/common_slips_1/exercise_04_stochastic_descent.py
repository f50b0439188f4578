"""Model-written wrong answers, written from the stub alone."""

import math

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X.astype(float) @ w[1:]


def _gradient(X, y, w):
    return -2 / len(y) * _design(X).T @ (y - _score(X, w))


def minibatches__drops_last(order, batch_size):
    """Drops the short last batch."""
    return [order[i : i + batch_size] for i in range(0, len(order) - batch_size + 1, batch_size)]


def minibatches__even_split(order, batch_size):
    """Splits into nearly equal batches."""
    return np.array_split(order, math.ceil(len(order) / batch_size))


def minibatches__positions(order, batch_size):
    """Slices positions instead of the given order."""
    return [np.arange(len(order))[i : i + batch_size] for i in range(0, len(order), batch_size)]


def minibatches__empty_last(order, batch_size):
    """Adds an empty batch when the size divides n."""
    return [order[i : i + batch_size] for i in range(0, len(order) + 1, batch_size)]


def minibatches__loses_single_row(order, batch_size):
    """Loses a last batch of exactly one row."""
    return [order[i : i + batch_size] for i in range(0, len(order) - 1, batch_size)]


def sgd_epoch__divides_by_n(X, y, w, learning_rate, order, batch_size):
    """Divides each batch gradient by n."""
    w = w.astype(float)
    for i in range(0, len(y), batch_size):
        b = order[i : i + batch_size]
        w -= learning_rate * len(b) / len(y) * _gradient(X[b], y[b], w)
    return w


def sgd_epoch__ignores_order(X, y, w, learning_rate, order, batch_size):
    """Visits the rows in stored order."""
    w = w.astype(float)
    for i in range(0, len(y), batch_size):
        b = np.arange(len(y))[i : i + batch_size]
        w -= learning_rate * _gradient(X[b], y[b], w)
    return w


def sgd_epoch__stale_weights(X, y, w, learning_rate, order, batch_size):
    """Takes every gradient at the starting weights."""
    start = w
    w = w.astype(float)
    for i in range(0, len(y), batch_size):
        b = order[i : i + batch_size]
        w -= learning_rate * _gradient(X[b], y[b], start)
    return w


def sgd_epoch__nominal_size(X, y, w, learning_rate, order, batch_size):
    """Divides the short batch by batch_size."""
    w = w.astype(float)
    for i in range(0, len(y), batch_size):
        b = order[i : i + batch_size]
        w -= learning_rate * len(b) / batch_size * _gradient(X[b], y[b], w)
    return w


def sgd_epoch__drops_last(X, y, w, learning_rate, order, batch_size):
    """Skips the short last batch."""
    w = w.astype(float)
    for i in range(0, len(y) - batch_size + 1, batch_size):
        b = order[i : i + batch_size]
        w -= learning_rate * _gradient(X[b], y[b], w)
    return w


def sgd_epoch__in_place(X, y, w, learning_rate, order, batch_size):
    """Changes a float w in place."""
    w = np.asarray(w, dtype=float)
    for i in range(0, len(y), batch_size):
        b = order[i : i + batch_size]
        w -= learning_rate * _gradient(X[b], y[b], w)
    return w
