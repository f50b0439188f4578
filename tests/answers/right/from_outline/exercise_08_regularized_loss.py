"""Model-written right answers, written from the curriculum alone."""

import numpy as np
import pandas as pd


def _sse(X, y, w):
    total = 0.0
    for row, target in zip(X, y):
        guess = float(w[0]) + sum(float(a) * float(b) for a, b in zip(row, w[1:]))
        total += (float(target) - guess) ** 2
    return total


def _mean_square(X, y, w):
    return (pd.DataFrame(X, dtype=float).dot(w[1:]) + w[0] - y).pow(2).mean()


def lasso_loss__plain_loop(X, y, w, lam):
    total = _sse(X, y, w)
    for j in range(1, len(w)):
        total += lam * abs(float(w[j]))
    return total / len(y)


def lasso_loss__norms_zero_dim(X, y, w, lam):
    residuals = np.c_[np.ones(len(X)), X] @ w - y
    return np.asarray((np.linalg.norm(residuals) ** 2 + lam * np.linalg.norm(w[1:], 1)) / len(X))


def lasso_loss__pandas_mse_plus_penalty(X, y, w, lam):
    return _mean_square(X, y, w) + lam / len(y) * pd.Series(w).drop(0).abs().sum()


def ridge_loss__plain_loop(X, y, w, lam):
    _, *slopes = w.tolist()
    return (_sse(X, y, w) + sum(lam * v * v for v in slopes)) / len(y)


def ridge_loss__augmented_rows(X, y, w, lam):
    A = np.vstack([np.c_[np.ones(len(X)), X], np.sqrt(lam) * np.eye(len(w))[1:]])
    residuals = A @ w - np.r_[y, np.zeros(len(w) - 1)]
    return residuals @ residuals / len(X)


def ridge_loss__pandas_zeroed_copy(X, y, w, lam):
    penalised = w.astype(float)
    penalised[0] = 0
    return _mean_square(X, y, w) + lam * np.inner(penalised, penalised) / len(y)
