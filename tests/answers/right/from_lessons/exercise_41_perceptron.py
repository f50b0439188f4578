"""Model-written right answers."""

import numpy as np


def _score(row, w):
    total = float(w[0])
    for j in range(len(row)):
        total += float(w[j + 1]) * float(row[j])
    return total


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _step(w, x, label):
    if label * _score(x, w) <= 0:
        return [w[0] + label] + [v + label * u for v, u in zip(w[1:], x)]
    return list(w)


def perceptron_step__loops(w, x, label):
    return _step(w, x, label)


def perceptron_step__no_branch(w, x, label):
    signed = label * np.r_[1.0, x]
    return w + (signed @ w <= 0) * signed


def fit_perceptron__loops(X, y, epochs):
    w = [0] * (X.shape[1] + 1)
    for _ in range(epochs):
        for row, label in zip(X, y):
            w = _step(w, row, label)
    return w


def fit_perceptron__dual(X, y, epochs):
    A = y[:, None] * _design(X)
    G, mistakes = A @ A.T, np.zeros(len(y))
    for i in np.tile(np.arange(len(y)), epochs):
        mistakes[i] += G[i] @ mistakes <= 0
    return mistakes @ A
