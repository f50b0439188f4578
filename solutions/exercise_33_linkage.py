"""Hierarchical clustering: reference solution."""

from functools import cache
from itertools import combinations

import numpy as np


def cluster_distance(A: np.ndarray, B: np.ndarray, method: str) -> float:
    if method == "ward":
        factor = np.sqrt(2 * len(A) * len(B) / (len(A) + len(B)))
        return float(factor * np.linalg.norm(A.mean(axis=0) - B.mean(axis=0)))
    distances = np.linalg.norm(A.astype(float)[:, None] - B, axis=2)
    summary = {"single": np.min, "complete": np.max, "average": np.mean}[method]
    return float(summary(distances))


def linkage(X: np.ndarray, method: str) -> np.ndarray:
    clusters = dict(enumerate(X[:, None]))

    @cache
    def distance(pair: tuple[int, int]) -> float:
        a, b = pair
        return cluster_distance(clusters[a], clusters[b], method)

    table = []
    for new in range(len(X), 2 * len(X) - 1):
        a, b = min(combinations(clusters, 2), key=distance)
        height = distance((a, b))
        clusters[new] = np.vstack([clusters.pop(a), clusters.pop(b)])
        table.append((a, b, height, len(clusters[new])))
    return np.array(table)


def cut_tree(Z: np.ndarray, height: float) -> np.ndarray:
    n = len(Z) + 1
    labels = np.arange(n)
    for new, (a, b, distance, _) in enumerate(Z, start=n):
        if distance <= height:
            labels[np.isin(labels, (a, b))] = new
    return labels
