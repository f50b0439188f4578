"""Model-written right answers."""

import numpy as np
import pandas as pd


def _score(row, w):
    total = float(w[0])
    for j in range(len(row)):
        total += float(w[j + 1]) * float(row[j])
    return total


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _sse(X, y, w):
    return sum((y[i] - _score(X[i], w)) ** 2 for i in range(len(y)))


def predict__loops(X, w):
    return [_score(row, w) for row in X]


def predict__einsum(X, w):
    return np.einsum("ij,j->i", _design(X), w)


def sum_squared_error__loops(X, y, w):
    return _sse(X, y, w)


def sum_squared_error__norm(X, y, w):
    return np.linalg.norm(y - _design(X) @ w) ** 2


def error_function__loops(X, y, w):
    return _sse(X, y, w) / len(y)


def error_function__pandas(X, y, w):
    return pd.Series(_design(X) @ w).sub(y).pow(2).mean()
