"""Model-written right answers, written from the curriculum alone."""

from functools import reduce
from itertools import islice

import numpy as np
import pandas as pd


def _chunks(items, size):
    stream = iter(items)
    while chunk := tuple(islice(stream, size)):
        yield chunk


def minibatches__plain_lists(order, batch_size):
    batches = []
    for position, index in enumerate(order):
        if position % batch_size == 0:
            batches.append([])
        batches[-1].append(int(index))
    return batches


def minibatches__generator_of_tuples(order, batch_size):
    return list(_chunks(order, batch_size))


def minibatches__pandas_groups(order, batch_size):
    series = pd.Series(order)
    return [part for _, part in series.groupby(series.index // batch_size)]


def sgd_epoch__plain_loop(X, y, w, learning_rate, order, batch_size):
    w = [float(v) for v in w]
    for batch in minibatches__plain_lists(order, batch_size):
        totals = [0.0] * len(w)
        for i in batch:
            row = [1.0] + X[i].tolist()
            error = sum(a * b for a, b in zip(w, row)) - y[i]
            totals = [t + error * v for t, v in zip(totals, row)]
        w = [a - learning_rate * 2 * t / len(batch) for a, t in zip(w, totals)]
    return w


def sgd_epoch__reduce(X, y, w, learning_rate, order, batch_size):
    A = np.c_[np.ones(len(X)), X]

    def step(current, batch):
        rows = list(batch)
        errors = y[rows] - A[rows] @ current
        return current + 2 * learning_rate * (errors[:, None] * A[rows]).mean(axis=0)

    return reduce(step, _chunks(order, batch_size), w)


def sgd_epoch__shuffle_first(X, y, w, learning_rate, order, batch_size):
    X, y = X[order].astype(float), y[order]
    bias, slopes = float(w[0]), w[1:].astype(float)
    while len(y):
        errors = X[:batch_size] @ slopes + bias - y[:batch_size]
        bias -= 2 * learning_rate * errors.mean()
        slopes -= 2 * learning_rate * errors @ X[:batch_size] / errors.size
        X, y = X[batch_size:], y[batch_size:]
    return pd.Series([bias, *slopes])
