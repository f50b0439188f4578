"""Stochastic gradient descent: reference solution."""

import numpy as np


def _gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    residuals = y - (w[0] + X.astype(float) @ w[1:])
    return -2 / len(y) * np.r_[residuals.sum(), residuals @ X]


def minibatches(order: np.ndarray, batch_size: int) -> list[np.ndarray]:
    return [order[i : i + batch_size] for i in range(0, len(order), batch_size)]


def sgd_epoch(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    learning_rate: float,
    order: np.ndarray,
    batch_size: int,
) -> np.ndarray:
    for batch in minibatches(order, batch_size):
        w = w - learning_rate * _gradient(X[batch], y[batch], w)
    return w
