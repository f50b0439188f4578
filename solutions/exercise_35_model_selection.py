"""Choosing a model: reference solution."""

import math
from collections import Counter
from itertools import product

import numpy as np


def train_test_split(
    X: np.ndarray,
    y: np.ndarray,
    test_size: float,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    test, train = np.split(rng.permutation(len(y)), [math.ceil(len(y) * test_size)])
    return X[train], X[test], y[train], y[test]


def k_folds(n: int, n_folds: int) -> list[tuple[np.ndarray, np.ndarray]]:
    rows = np.arange(n)
    return [(np.delete(rows, test), test) for test in np.array_split(rows, n_folds)]


def parameter_grid(grid: dict[str, list]) -> list[dict]:
    return [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]


def choose_k(X: np.ndarray, y: np.ndarray, candidates: list[int], n_folds: int) -> int:
    distances = np.linalg.norm(X.astype(float)[:, None] - X, axis=2)

    def accuracy(k: int, train: np.ndarray, test: np.ndarray) -> float:
        nearest = distances[test][:, train].argsort()[:, :k]
        votes = [Counter(labels) for labels in y[train][nearest]]
        return np.mean(y[test] == [max(vote, key=vote.get) for vote in votes])

    folds = k_folds(len(y), n_folds)
    return max(candidates, key=lambda k: np.mean([accuracy(k, *f) for f in folds]))
