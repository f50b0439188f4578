"""k-means clustering: reference solution."""

import numpy as np


def assign_clusters(X: np.ndarray, centers: np.ndarray) -> np.ndarray:
    return np.linalg.norm(X.astype(float)[:, None] - centers, axis=2).argmin(axis=1)


def update_centers(
    X: np.ndarray,
    labels: np.ndarray,
    centers: np.ndarray,
) -> np.ndarray:
    updated = centers.astype(float)
    for label in np.unique(labels):
        updated[label] = X[labels == label].mean(axis=0)
    return updated


def inertia(X: np.ndarray, labels: np.ndarray, centers: np.ndarray) -> float:
    return float(np.sum((X.astype(float) - centers[labels]) ** 2))


def kmeans(X: np.ndarray, centers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    labels = assign_clusters(X, centers)
    while True:
        centers = update_centers(X, labels, centers)
        previous, labels = labels, assign_clusters(X, centers)
        if np.array_equal(labels, previous):
            return labels, centers
