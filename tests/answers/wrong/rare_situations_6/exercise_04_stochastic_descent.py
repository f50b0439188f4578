"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _gradient(X, y, w):
    A = _design(X)
    return -2 / len(y) * A.T @ (y - A @ w)


def minibatches__range_stops_short(order, batch_size):
    """Wrong when exactly one row is left for the last batch."""
    return [order[i : i + batch_size] for i in range(0, len(order) - 1, batch_size)]


def minibatches__split_of_nothing(order, batch_size):
    """Wrong when the batch size exceeds the number of rows."""
    full = len(order) // batch_size
    batches = np.split(order[: full * batch_size], full)
    if len(order) % batch_size:
        batches.append(order[full * batch_size :])
    return batches


def sgd_epoch__any_as_emptiness(X, y, w, learning_rate, order, batch_size):
    """Wrong when a batch holds only the row 0."""
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        if rows.any():
            w = w - learning_rate * _gradient(X[rows], y[rows], w)
    return w


def sgd_epoch__stops_at_fitted_batch(X, y, w, learning_rate, order, batch_size):
    """Wrong when one batch is fitted exactly but later ones are not."""
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        slope = _gradient(X[rows], y[rows], w)
        if np.linalg.norm(slope) < 1e-12:
            break
        w = w - learning_rate * slope
    return w
