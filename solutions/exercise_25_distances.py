"""Distances: reference solution."""

import numpy as np


def euclidean(a: np.ndarray, b: np.ndarray) -> float:
    return minkowski(a, b, 2)


def manhattan(a: np.ndarray, b: np.ndarray) -> float:
    return minkowski(a, b, 1)


def minkowski(a: np.ndarray, b: np.ndarray, p: float) -> float:
    return distance_matrix(a[None], b[None], p).item()


def distance_matrix(A: np.ndarray, B: np.ndarray, p: float) -> np.ndarray:
    gaps = np.abs(A[:, None].astype(float) - B)
    # In units of the widest gap, the powers neither overflow nor all vanish.
    widest = gaps.max(axis=2, keepdims=True)
    np.divide(gaps, widest, out=gaps, where=widest > 0)
    return widest.squeeze(axis=2) * np.sum(gaps**p, axis=2) ** (1 / p)
