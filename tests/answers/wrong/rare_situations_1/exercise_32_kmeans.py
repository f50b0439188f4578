"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _squared(X, centers):
    return ((np.asarray(X, dtype=float)[:, None] - centers) ** 2).sum(axis=2)


def _update(X, labels, centers):
    result = np.array(centers, dtype=float)
    for c in np.unique(labels):
        result[c] = X[labels == c].mean(axis=0)
    return result


def assign_clusters__finite_starting_best(X, centers):
    """Starts the best squared distance at 1e9; rows farther from all centres get label 0."""
    labels, best = np.zeros(len(X), dtype=int), np.full(len(X), 1e9)
    for c, distances in enumerate(_squared(X, centers).T):
        labels[distances < best] = c
        best = np.minimum(best, distances)
    return labels


def assign_clusters__single_precision(X, centers):
    """Converts to float32, which merges nearby points that have a large offset."""
    return _squared(X.astype(np.float32), centers.astype(np.float32)).argmin(axis=1)


def update_centers__zero_sum_means_empty(X, labels, centers):
    """Detects an empty cluster by its zero sum; a cluster centred on the origin stays put."""
    result = np.array(centers, dtype=float)
    for c in range(len(centers)):
        total = X[labels == c].sum(axis=0)
        if total.any():
            result[c] = total / np.sum(labels == c)
    return result


def update_centers__needs_two_rows(X, labels, centers):
    """Tests for more than one member, so a cluster of one keeps its old centre."""
    result = np.array(centers, dtype=float)
    for c in range(len(centers)):
        if np.sum(labels == c) > 1:
            result[c] = X[labels == c].mean(axis=0)
    return result


def inertia__counts_used_labels(X, labels, centers):
    """Loops over as many clusters as are used; misses the last when an earlier one is empty."""
    squared = _squared(X, centers)
    return sum(squared[labels == c, c].sum() for c in range(len(set(labels))))


def inertia__expanded_square(X, labels, centers):
    """Expands the square into three sums, which cancel on data with a large offset."""
    X, own = X.astype(float), centers[labels].astype(float)
    return np.sum(X**2) - 2 * np.sum(X * own) + np.sum(own**2)


def kmeans__stops_on_equal_sizes(X, centers):
    """Stops when cluster sizes repeat, although rows may have swapped clusters."""
    labels = _squared(X, centers).argmin(axis=1)
    for _ in range(10000):
        centers = _update(X, labels, centers)
        previous, labels = labels, _squared(X, centers).argmin(axis=1)
        if np.array_equal(np.bincount(previous), np.bincount(labels)):
            break
    return labels, centers


def kmeans__labels_start_at_zero(X, centers):
    """Starts from all-zero labels; stops before any update if centre 0 wins every row."""
    labels, centers = np.zeros(len(X), dtype=int), np.array(centers, dtype=float)
    for _ in range(10000):
        previous, labels = labels, _squared(X, centers).argmin(axis=1)
        if np.array_equal(previous, labels):
            break
        centers = _update(X, labels, centers)
    return labels, centers
