"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def _new_centers(X, labels, centers):
    result = centers.astype(float)
    for j in np.unique(labels):
        result[j] = X[labels == j].mean(axis=0)
    return result


def assign_clusters__mask_times_index(X, centers):
    """Wrong when a row is equally near two centres, neither of them the first."""
    D = _distances(X, centers)
    return (D == D.min(axis=1, keepdims=True)) @ np.arange(len(centers))


def assign_clusters__centres_cast_to_data(X, centers):
    """Wrong when X holds integers and the centres are fractional."""
    return _distances(X, centers.astype(X.dtype)).argmin(axis=1)


def update_centers__empty_by_any(X, labels, centers):
    """Wrong when all the rows of a cluster lie at the origin."""
    result = centers.astype(float)
    for j in range(len(centers)):
        members = X[labels == j]
        if members.any():
            result[j] = members.mean(axis=0)
    return result


def update_centers__count_from_labels(X, labels, centers):
    """Wrong when the last cluster is empty."""
    return np.array(
        [
            X[labels == j].mean(axis=0) if j in labels else centers[j]
            for j in range(labels.max() + 1)
        ]
    )


def inertia__zips_used_labels(X, labels, centers):
    """Wrong when a cluster other than the last is empty."""
    pairs = zip(np.unique(labels), centers)
    return sum(np.sum((X[labels == j] - center) ** 2) for j, center in pairs)


def inertia__lone_rows_are_free(X, labels, centers):
    """Wrong when a cluster has one row, away from its centre."""
    shared = np.bincount(labels)[labels] > 1
    return np.sum((X - centers[labels])[shared] ** 2)


def kmeans__labels_start_at_zero(X, centers):
    """Wrong when every row is first assigned to centre 0."""
    labels = np.zeros(len(X), int)
    while True:
        new = _distances(X, centers).argmin(axis=1)
        if np.array_equal(new, labels):
            return labels, centers
        labels = new
        centers = _new_centers(X, labels, centers)


def kmeans__compares_cluster_sizes(X, centers):
    """Wrong when rows swap clusters while the sizes stay the same."""
    labels = None
    while True:
        new = _distances(X, centers).argmin(axis=1)
        if labels is not None and np.array_equal(np.bincount(new), np.bincount(labels)):
            return labels, centers
        labels = new
        centers = _new_centers(X, labels, centers)
