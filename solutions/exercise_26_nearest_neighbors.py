"""k nearest neighbours: reference solution."""

from collections.abc import Iterator
from typing import Any

import numpy as np


def _distances(X: np.ndarray, query: np.ndarray, p: float) -> np.ndarray:
    return np.sum(np.abs(X.astype(float) - query) ** p, axis=1) ** (1 / p)


def _weighted_neighbors(
    X: np.ndarray, y: np.ndarray, X_new: np.ndarray, k: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield the targets and the weights of each new row's neighbours."""
    for row in X_new:
        nearest = nearest_neighbors(X, row, k, 2)
        d = _distances(X[nearest], row, 2)
        yield y[nearest], 1 / d**2 if d.all() else d == 0


def _vote(labels: np.ndarray, weights: np.ndarray | None = None) -> Any:
    classes, codes = np.unique(labels, return_inverse=True)
    return classes[np.argmax(np.bincount(codes, weights))]


def nearest_neighbors(X: np.ndarray, query: np.ndarray, k: int, p: float) -> np.ndarray:
    return np.argsort(_distances(X, query, p))[:k]


def knn_classify(X: np.ndarray, y: np.ndarray, X_new: np.ndarray, k: int) -> np.ndarray:
    return np.array([_vote(y[nearest_neighbors(X, row, k, 2)]) for row in X_new])


def knn_regress(X: np.ndarray, y: np.ndarray, X_new: np.ndarray, k: int) -> np.ndarray:
    return np.array([y[nearest_neighbors(X, row, k, 2)].mean() for row in X_new])


def weighted_knn_classify(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    k: int,
) -> np.ndarray:
    return np.array(
        [_vote(labels, weights) for labels, weights in _weighted_neighbors(X, y, X_new, k)]
    )


def weighted_knn_regress(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    k: int,
) -> np.ndarray:
    return np.array(
        [
            np.average(targets, weights=weights)
            for targets, weights in _weighted_neighbors(X, y, X_new, k)
        ]
    )
