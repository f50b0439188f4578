"""Model-written right answers."""

import math

import numpy as np
import pandas as pd


def _score(row, w):
    total = float(w[0])
    for j in range(len(row)):
        total += float(w[j + 1]) * float(row[j])
    return total


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def margin_width__loops(w):
    return 2 / math.sqrt(_dot(w[1:], w[1:]))


def margin_width__hypot(w):
    return 2 / math.hypot(*w[1:])


def signed_distances__loops(X, w):
    return [_score(row, w) / math.sqrt(_dot(w[1:], w[1:])) for row in X]


def signed_distances__unit_normal(X, w):
    return _design(X) @ (w / np.linalg.norm(w[1:]))


def slack__loops(X, y, w):
    return [max(0, 1 - label * _score(row, w)) for row, label in zip(X, y)]


def slack__minimum(X, y, w):
    return 1 - np.minimum((y[:, None] * _design(X)) @ w, 1)


def support_vectors__loops(X, y, w, tol):
    return [i for i in range(len(y)) if y[i] * _score(X[i], w) <= 1 + tol]


def support_vectors__pandas(X, y, w, tol):
    margins = pd.Series(_design(X) @ w) * y
    return margins.index[margins.le(1 + tol)]


def soft_margin_objective__loops(X, y, w, C):
    return 0.5 * _dot(w[1:], w[1:]) + C * sum(
        max(0, 1 - t * _score(row, w)) for row, t in zip(X, y)
    )


def soft_margin_objective__mask(X, y, w, C):
    margins = y * (_design(X) @ w)
    return np.linalg.norm(w[1:]) ** 2 / 2 + C * (1 - margins[margins < 1]).sum()
