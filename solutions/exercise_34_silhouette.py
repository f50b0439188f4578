"""Judging a clustering: reference solution."""

import numpy as np


def _distances(X: np.ndarray) -> np.ndarray:
    return np.linalg.norm(X.astype(float)[:, None] - X, axis=2)


def intracluster_distance(X: np.ndarray, labels: np.ndarray) -> float:
    same = labels[:, None] == labels
    np.fill_diagonal(same, False)
    return float(_distances(X)[same].mean())


def intercluster_distance(X: np.ndarray, labels: np.ndarray) -> float:
    return float(_distances(X)[labels[:, None] != labels].mean())


def silhouette_samples(X: np.ndarray, labels: np.ndarray) -> np.ndarray:
    _, clusters, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    scores = np.zeros(len(X))
    for i, (own, distances) in enumerate(zip(clusters, _distances(X), strict=True)):
        if sizes[own] > 1:
            totals = np.bincount(clusters, weights=distances)
            a = totals[own] / (sizes[own] - 1)
            b = np.delete(totals / sizes, own).min()
            scores[i] = (b - a) / max(a, b)
    return scores


def silhouette_score(X: np.ndarray, labels: np.ndarray) -> float:
    return float(silhouette_samples(X, labels).mean())
