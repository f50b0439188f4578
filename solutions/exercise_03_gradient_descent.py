"""Gradient descent: reference solution."""

import numpy as np


def gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    residuals = y - (w[0] + X.astype(float) @ w[1:])
    return -2 / len(y) * np.r_[residuals.sum(), residuals @ X]


def descent_step(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    learning_rate: float,
) -> np.ndarray:
    return w - learning_rate * gradient(X, y, w)


def gradient_descent(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    learning_rate: float,
    steps: int,
) -> np.ndarray:
    for _ in range(steps):
        w = descent_step(X, y, w, learning_rate)
    return w
