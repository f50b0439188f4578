"""Model-written right answers, written from the stub alone."""

import numpy as np


def _gradient(X, y, w):
    total = [0.0] * len(w)
    for row, target in zip(X.tolist(), y.tolist()):
        row = [1, *row]
        residual = target - sum(a * b for a, b in zip(row, w))
        for j, value in enumerate(row):
            total[j] += residual * value
    return [-2 * value / len(y) for value in total]


def _step(X, y, w, rate):
    return [a - rate * g for a, g in zip(w, _gradient(X, y, w))]


def gradient__plain_loop(X, y, w):
    return _gradient(X, y, w.tolist())


def descent_step__plain_loop(X, y, w, learning_rate):
    return tuple(_step(X, y, w.tolist(), learning_rate))


def gradient_descent__plain_loop(X, y, w, learning_rate, steps):
    w = w.tolist()
    for _ in range(steps):
        w = _step(X, y, w, learning_rate)
    return w


def gradient_descent__gram_matrix(X, y, w, learning_rate, steps):
    A = np.column_stack([np.ones(len(X)), X])
    H, b = 2 * A.T @ A / len(y), 2 * A.T @ y / len(y)
    for _ in range(steps):
        w = w - learning_rate * (H @ w - b)
    return w
