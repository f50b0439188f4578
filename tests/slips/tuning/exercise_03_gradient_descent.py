import numpy as np


def gradient(X, y, w):
    n, m = X.shape
    grad = np.zeros(m + 1)
    for i in range(n):
        guess = w[0]
        for j in range(m):
            guess = guess + w[j + 1] * X[i, j]
        error = y[i] - guess
        grad[0] += -2 * error / n
        # gap:
        for j in range(m):
            grad[j + 1] += -2 * error * X[i, j] / n
            # gap: grad[j + 1] += -2 * error / n
            # slip: grad[j + 1] = -2 * error * X[i, j] / n
    return grad


def descent_step(X, y, w, learning_rate):
    grad = gradient(X, y, w)
    new_w = []
    for j in range(len(w)):
        new_w.append(w[j] - learning_rate * grad[j])
        # gap: new_w.append(w[j] - grad[j])
    return np.array(new_w)


def gradient_descent(X, y, w, learning_rate, steps):
    current = np.array(w, dtype=float)
    step = 0
    while step < steps:
    # slip: while step <= steps:
        current = descent_step(X, y, current, learning_rate)
        # slip: current = descent_step(X, y, w, learning_rate)
        step += 1
        # gap:
    return current
