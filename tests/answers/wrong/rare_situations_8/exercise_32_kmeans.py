"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def assign_clusters__finite_infinity(X, centers):
    """Wrong when every centre is over a billion away from a row, when squared."""
    labels = np.zeros(len(X), dtype=int)
    for i, row in enumerate(X):
        nearest = 1e9
        for j, center in enumerate(centers):
            square = np.sum((row - center) ** 2)
            if square < nearest:
                labels[i], nearest = j, square
    return labels


def assign_clusters__renumbered(X, centers):
    """Wrong when a centre wins no row while a later one does."""
    nearest = _distances(X, centers).argmin(axis=1)
    return np.unique(nearest, return_inverse=True)[1]


def update_centers__integer_copy(X, labels, centers):
    """Wrong when the centres are integers."""
    result = centers.copy()
    for j in range(len(centers)):
        members = X[labels == j]
        if len(members):
            result[j] = members.mean(axis=0)
    return result


def update_centers__any_member(X, labels, centers):
    """Wrong when all rows of a cluster lie at the origin."""
    result = centers.astype(float)
    for j in range(len(centers)):
        members = X[labels == j]
        if members.any():
            result[j] = members.mean(axis=0)
    return result


def inertia__counts_labels(X, labels, centers):
    """Wrong when a cluster other than the last is empty."""
    return sum(np.sum((X[labels == j] - centers[j]) ** 2) for j in range(len(set(labels))))


def inertia__lone_rows_free(X, labels, centers):
    """Wrong when a cluster has one row, and its centre is elsewhere."""
    shared = np.bincount(labels)[labels] > 1
    return np.sum((X - centers[labels])[shared] ** 2)


def kmeans__starts_at_zeros(X, centers):
    """Wrong when every row is nearest to centre 0 at the start."""
    centers = centers.astype(float)
    labels = np.zeros(len(X), dtype=int)
    while True:
        new = _distances(X, centers).argmin(axis=1)
        if np.array_equal(new, labels):
            return labels, centers
        labels = new
        for j in np.unique(labels):
            centers[j] = X[labels == j].mean(axis=0)


def kmeans__same_sizes(X, centers):
    """Wrong when rows change clusters in a round that leaves all sizes the same."""
    centers = centers.astype(float)
    labels = None
    while True:
        new = _distances(X, centers).argmin(axis=1)
        if labels is not None and np.array_equal(np.bincount(new), np.bincount(labels)):
            return labels, centers
        labels = new
        for j in np.unique(labels):
            centers[j] = X[labels == j].mean(axis=0)
