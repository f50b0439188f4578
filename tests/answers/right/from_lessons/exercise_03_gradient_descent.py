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


def gradient__loops(X, y, w):
    return _gradient(X, y, w)


def gradient__gram(X, y, w):
    A = _design(X)
    return 2 * (A.T @ A @ w - A.T @ y) / len(y)


def descent_step__loops(X, y, w, learning_rate):
    return [v - learning_rate * g for v, g in zip(w, _gradient(X, y, w))]


def descent_step__broadcast(X, y, w, learning_rate):
    A = _design(X)
    return w + 2 * learning_rate * (A * (y - A @ w)[:, None]).mean(axis=0)


def gradient_descent__loops(X, y, w, learning_rate, steps):
    for _ in range(steps):
        w = [v - learning_rate * g for v, g in zip(w, _gradient(X, y, w))]
    return list(w)


def gradient_descent__affine_map(X, y, w, learning_rate, steps):
    A = _design(X)
    M = np.eye(len(w)) - 2 * learning_rate / len(y) * A.T @ A
    b = 2 * learning_rate / len(y) * A.T @ y
    for _ in range(steps):
        w = M @ w + b
    return w
