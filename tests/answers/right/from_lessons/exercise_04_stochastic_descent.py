"""Model-written right answers."""

import numpy as np


def _score(row, w):
    total = float(w[0])
    for j in range(len(row)):
        total += float(w[j + 1]) * float(row[j])
    return total


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _gradient(X, y, w):
    n = len(y)
    r = [y[i] - _score(X[i], w) for i in range(n)]
    return [-(2 / n) * sum(r)] + [-(2 / n) * _dot(r, column) for column in zip(*X)]


def minibatches__loops(order, batch_size):
    batches = []
    for row in order:
        if not batches or len(batches[-1]) == batch_size:
            batches.append([])
        batches[-1].append(int(row))
    return batches


def minibatches__split(order, batch_size):
    return np.split(order, range(batch_size, len(order), batch_size))


def sgd_epoch__loops(X, y, w, learning_rate, order, batch_size):
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        slopes = _gradient([X[i] for i in rows], [y[i] for i in rows], w)
        w = [v - learning_rate * g for v, g in zip(w, slopes)]
    return w


def sgd_epoch__shuffled_copy(X, y, w, learning_rate, order, batch_size):
    A, targets, w = _design(X)[order], y[order], w.astype(float)
    while len(A):
        batch = A[:batch_size]
        w -= 2 * learning_rate * (batch @ w - targets[:batch_size]) @ batch / len(batch)
        A, targets = A[batch_size:], targets[batch_size:]
    return w
