import numpy as np


def minibatches(order, batch_size):
    batches = []
    batch = []
    for index in order:
        batch.append(index)
        if len(batch) == batch_size:
            batches.append(np.array(batch))
            batch = []
            # gap:
    if len(batch) > 0:
    # slip: if len(batch) > 1:
        batches.append(np.array(batch))
    return batches


def sgd_epoch(X, y, w, learning_rate, order, batch_size):
    w = np.array(w, dtype=float)
    for batch in minibatches(order, batch_size):
        grad = np.zeros(len(w))
    # moved: -1
        for i in batch:
            error = y[i] - (w[0] + np.dot(X[i], w[1:]))
            grad[0] -= 2 * error
            grad[1:] -= 2 * error * X[i]
        w = w - learning_rate * grad / len(batch)
        # slip: w = w - learning_rate * grad / batch_size
            # slip: w = w - learning_rate * grad / len(batch)
    return w
