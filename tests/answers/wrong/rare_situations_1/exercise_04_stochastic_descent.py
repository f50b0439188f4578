"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _gradient(X, y, w):
    A = np.column_stack([np.ones(len(X)), X])
    return 2 / len(y) * A.T @ (A @ w - y)


def minibatches__lone_row_merged(order, batch_size):
    """Joins a leftover of one row to the batch before; wrong when n % batch_size is 1."""
    starts = list(range(0, len(order), batch_size))
    if len(starts) > 1 and len(order) % batch_size == 1:
        starts.pop()
    return [order[a:b] for a, b in zip(starts, starts[1:] + [len(order)])]


def minibatches__tail_needs_full_batch(order, batch_size):
    """Adds the tail only after a full batch; gives nothing when batch_size exceeds n."""
    full = len(order) // batch_size
    batches = [order[i * batch_size : (i + 1) * batch_size] for i in range(full)]
    if batches and len(order) % batch_size:
        batches.append(order[full * batch_size :])
    return batches


def sgd_epoch__oversized_batch_one_by_one(X, y, w, learning_rate, order, batch_size):
    """Treats a batch size above n as invalid and falls back to single rows."""
    if batch_size > len(order):
        batch_size = 1
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        w = w - learning_rate * _gradient(X[rows], y[rows], w)
    return w


def sgd_epoch__stops_at_fitted_batch(X, y, w, learning_rate, order, batch_size):
    """Ends the epoch at a zero gradient; wrong when an early batch is already fitted exactly."""
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        slope = _gradient(X[rows], y[rows], w)
        if np.allclose(slope, 0):
            break
        w = w - learning_rate * slope
    return w
