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


def _sse(X, y, w):
    return sum((y[i] - _score(X[i], w)) ** 2 for i in range(len(y)))


def lasso_loss__loops(X, y, w, lam):
    return (_sse(X, y, w) + lam * sum(abs(v) for v in w[1:])) / len(y)


def lasso_loss__norm(X, y, w, lam):
    return np.mean((_design(X) @ w - y) ** 2) + lam / len(y) * np.linalg.norm(w[1:], 1)


def ridge_loss__loops(X, y, w, lam):
    return (_sse(X, y, w) + lam * _dot(w[1:], w[1:])) / len(y)


def ridge_loss__extra_rows(X, y, w, lam):
    r = np.r_[y - _design(X) @ w, np.sqrt(lam) * w[1:]]
    return r @ r / len(y)
