"""Model-written right answers that differ in their method."""

import itertools
import math

import numpy as np


def minibatches__fill_lists(order, batch_size):
    batches = []
    for position, row in enumerate(order.tolist()):
        if position % batch_size == 0:
            batches.append([])
        batches[-1].append(row)
    return batches


def minibatches__split(order, batch_size):
    return np.split(order, range(batch_size, len(order), batch_size))


def minibatches__islice_tuples(order, batch_size):
    rest = iter(order)
    return [
        tuple(itertools.islice(rest, batch_size)) for _ in range(math.ceil(len(order) / batch_size))
    ]


def sgd_epoch__accumulate_rows(X, y, w, learning_rate, order, batch_size):
    weights = [float(v) for v in w]
    sums, m = [0.0] * len(w), 0
    for seen, i in enumerate(order, start=1):
        row = [1.0] + X[i].tolist()
        residual = y[i] - sum(a * b for a, b in zip(row, weights))
        sums = [s + residual * a for s, a in zip(sums, row)]
        m += 1
        if m == batch_size or seen == len(order):
            weights = [v + 2 * learning_rate * s / m for v, s in zip(weights, sums)]
            sums, m = [0.0] * len(w), 0
    return weights


def sgd_epoch__batch_gram(X, y, w, learning_rate, order, batch_size):
    A = np.insert(X.astype(float), 0, 1.0, axis=1)
    for rows in minibatches__split(order, batch_size):
        B = A[rows]
        w = w - (2 * learning_rate / len(rows)) * (B.T @ B @ w - B.T @ y[rows])
    return w


def sgd_epoch__mean_of_row_steps(X, y, w, learning_rate, order, batch_size):
    A, targets = np.c_[np.ones(len(X)), X][order], y[order]
    for start in range(0, len(order), batch_size):
        part = slice(start, start + batch_size)
        moved = w + 2 * learning_rate * (targets[part] - A[part] @ w)[:, None] * A[part]
        w = moved.mean(axis=0)
    return w
