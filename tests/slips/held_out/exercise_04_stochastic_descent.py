import numpy as np

def minibatches(order, batch_size):
    batches = []
    start = 0
    while start < len(order):
    # slip: while start < len(order) - 1:
        batches.append(order[start:start + batch_size])
        # gap: batches.append(order[start:batch_size])
        start += batch_size
    return batches

def sgd_epoch(X, y, w, learning_rate, order, batch_size):
    w = np.array(w, dtype=float)
    for batch in minibatches(order, batch_size):
        m = len(batch)
        # slip: m = batch_size
        change = np.zeros(len(w))
    # moved: -2
        for i in batch:
            r = y[i] - (w[0] + np.dot(w[1:], X[i]))
            # gap: r = y[i] - np.dot(w[1:], X[i])
            change[0] += r
            for j in range(X.shape[1]):
                change[j + 1] += r * X[i, j]
        w = w + learning_rate * 2 / m * change
    # slip: w = w + learning_rate * 2 / m * change
    return w
