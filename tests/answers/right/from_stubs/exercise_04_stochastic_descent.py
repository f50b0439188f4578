"""Model-written right answers, written from the stub alone."""

import numpy as np
import pandas as pd


def minibatches__plain_lists(order, batch_size):
    batches = []
    for index in order.tolist():
        if not batches or len(batches[-1]) == batch_size:
            batches.append([])
        batches[-1].append(index)
    return batches


def sgd_epoch__plain_loop(X, y, w, learning_rate, order, batch_size):
    w = w.tolist()
    for start in range(0, len(order), batch_size):
        batch = order[start : start + batch_size]
        total = [0.0] * len(w)
        for i in batch:
            row = [1.0, *X[i].tolist()]
            residual = y[i] - sum(a * b for a, b in zip(row, w))
            total = [t + residual * a for t, a in zip(total, row)]
        w = [a + learning_rate * 2 / len(batch) * t for a, t in zip(w, total)]
    return w


def sgd_epoch__pandas_groups(X, y, w, learning_rate, order, batch_size):
    frame = pd.DataFrame(np.column_stack([np.ones(len(X)), X])).iloc[order]
    w = pd.Series(w, dtype=float)
    for _, batch in frame.groupby(np.arange(len(order)) // batch_size):
        residuals = y[batch.index] - batch.dot(w)
        w = w + 2 * learning_rate * batch.mul(residuals, axis=0).mean()
    return w
