"""The error function: reference solution."""

import numpy as np


def predict(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    return w[0] + X.astype(float) @ w[1:]


def sum_squared_error(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> float:
    return float(np.sum((y - predict(X, w)) ** 2))


def error_function(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> float:
    return sum_squared_error(X, y, w) / len(y)
