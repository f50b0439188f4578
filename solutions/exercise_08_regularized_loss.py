"""Regularized losses: reference solution."""

import numpy as np


def _sse(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> float:
    residuals = y - (w[0] + X.astype(float) @ w[1:])
    return float(residuals @ residuals)


def lasso_loss(X: np.ndarray, y: np.ndarray, w: np.ndarray, lam: float) -> float:
    return float((_sse(X, y, w) + lam * np.sum(np.abs(w[1:]))) / len(y))


def ridge_loss(X: np.ndarray, y: np.ndarray, w: np.ndarray, lam: float) -> float:
    return float((_sse(X, y, w) + lam * np.sum(w[1:].astype(float) ** 2)) / len(y))
