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
    return np.sum(gaps**p, axis=2) ** (1 / p)
