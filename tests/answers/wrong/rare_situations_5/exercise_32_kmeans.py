"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None] - B[None]) ** 2).sum(axis=2))


def _means(X, labels, centers):
    new = centers.astype(float)
    for j in np.unique(labels):
        new[j] = X[labels == j].mean(axis=0)
    return new


def assign_clusters__finite_start(X, centers):
    """Wrong when a row's squared distances all exceed a billion."""
    labels = np.zeros(len(X), dtype=int)
    lowest = np.full(len(X), 1e9)
    for j, center in enumerate(centers):
        squares = np.sum((X - center) ** 2, axis=1)
        labels[squares < lowest] = j
        lowest = np.minimum(lowest, squares)
    return labels


def assign_clusters__mask_times_index(X, centers):
    """Wrong when a row is equally near two centres, neither of them centre 0."""
    D = _distances(X, centers)
    return (D == D.min(axis=1, keepdims=True)) @ np.arange(len(centers))


def update_centers__zero_sum_is_empty(X, labels, centers):
    """Wrong when the rows of a cluster add up to the origin."""
    new = centers.astype(float)
    for j in range(len(centers)):
        total = X[labels == j].sum(axis=0)
        if total.any():
            new[j] = total / np.sum(labels == j)
    return new


def update_centers__up_to_last_label(X, labels, centers):
    """Wrong when the last cluster is empty."""
    return np.array(
        [
            X[labels == j].mean(axis=0) if j in labels else centers[j]
            for j in range(labels.max() + 1)
        ]
    )


def inertia__zips_present_labels(X, labels, centers):
    """Wrong when a cluster before the last is empty."""
    return sum(np.sum((X[labels == j] - c) ** 2) for j, c in zip(np.unique(labels), centers))


def inertia__skips_lone_rows(X, labels, centers):
    """Wrong when a cluster has one row, away from its centre."""
    parts = [(X[labels == j], center) for j, center in enumerate(centers)]
    return sum(np.sum((rows - center) ** 2) for rows, center in parts if len(rows) > 1)


def kmeans__starts_from_zeros(X, centers):
    """Wrong when every row is nearest to centre 0 at the start."""
    labels = np.zeros(len(X), dtype=int)
    while True:
        new = _distances(X, centers).argmin(axis=1)
        if np.array_equal(new, labels):
            return labels, centers
        labels = new
        centers = _means(X, labels, centers)


def kmeans__still_centres(X, centers):
    """Wrong when the data lie far from the origin, so moves look negligible."""
    while True:
        labels = _distances(X, centers).argmin(axis=1)
        new = _means(X, labels, centers)
        if np.allclose(new, centers):
            return labels, new
        centers = new
