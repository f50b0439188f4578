"""Model-written right answers that differ in their method."""

import math

import numpy as np


def _loop_sse(X, y, w):
    total = 0.0
    for row, residual in zip(X.tolist(), y.tolist()):
        for value, weight in zip([1.0] + row, w.tolist()):
            residual -= value * weight
        total += residual * residual
    return total


def _expanded_sse(X, y, w):
    p = X @ w[1:] + w[0]
    return y @ y - 2 * (y @ p) + p @ p


def lasso_loss__loops(X, y, w, lam):
    return (_loop_sse(X, y, w) + sum(lam * abs(v) for v in w[1:])) / len(y)


def lasso_loss__expanded_square(X, y, w, lam):
    return (_expanded_sse(X, y, w) + lam * (np.sign(w[1:]) @ w[1:])) * (1 / len(y))


def lasso_loss__mean_plus_norm(X, y, w, lam):
    return np.mean((X @ w[1:] + w[0] - y) ** 2) + lam / len(y) * np.linalg.norm(w[1:], 1)


def ridge_loss__loops(X, y, w, lam):
    return (_loop_sse(X, y, w) + sum(lam * v * v for v in w[1:])) / len(y)


def ridge_loss__expanded_square(X, y, w, lam):
    return _expanded_sse(X, y, w) / len(y) + lam / len(y) * np.linalg.norm(w[1:]) ** 2


def ridge_loss__extra_rows(X, y, w, lam):
    residuals = np.concatenate([y - w[0] - X @ w[1:], math.sqrt(lam) * w[1:]])
    return residuals @ residuals / len(y)
