"""The margin of a support vector machine: reference solution."""

import math

import numpy as np


def _decision(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    return w[0] + X.astype(float) @ w[1:]


def margin_width(w: np.ndarray) -> float:
    return 2 / math.hypot(*w[1:])


def signed_distances(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    return _decision(X, w) / math.hypot(*w[1:])


def slack(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    return np.maximum(0, 1 - y * _decision(X, w))


def support_vectors(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    tol: float,
) -> np.ndarray:
    return np.flatnonzero(y * _decision(X, w) <= 1 + tol)


def soft_margin_objective(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    C: float,
) -> float:
    return float(math.hypot(*w[1:]) ** 2 / 2 + C * slack(X, y, w).sum())
