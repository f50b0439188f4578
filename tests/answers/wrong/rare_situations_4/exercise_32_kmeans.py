"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _dist(A, B, p=2):
    return (np.abs(_f(A)[:, None] - _f(B)[None]) ** p).sum(axis=2) ** (1 / p)


def assign_clusters__finite_start(X, centers):
    """Wrong when every centre is more than 1e9 away."""
    D = _dist(X, centers)
    return np.minimum(D, 1e9).argmin(axis=1)


def assign_clusters__distinct_centers(X, centers):
    """Wrong when a centre is repeated before the nearest one."""
    centers = np.array(list(dict.fromkeys(map(tuple, centers))))
    D = _dist(X, centers)
    return D.argmin(axis=1)


def update_centers__empty_by_sum(X, labels, centers):
    """Wrong when a cluster's rows add up to the origin."""
    out = _f(centers)
    for j in range(len(out)):
        rows = X[labels == j]
        if rows.sum(axis=0).any():
            out[j] = rows.mean(axis=0)
    return out


def update_centers__unmoved(X, labels, centers):
    """Wrong when a centre moves little next to its size."""
    out = _f(centers)
    for j in range(len(out)):
        rows = X[labels == j]
        if len(rows) and not np.allclose(rows.mean(axis=0), out[j]):
            out[j] = rows.mean(axis=0)
    return out


def inertia__skips_singletons(X, labels, centers):
    """Wrong when a cluster of one row has its centre elsewhere."""
    return sum(
        np.sum((_f(X)[labels == j] - c) ** 2)
        for j, c in enumerate(centers)
        if np.sum(labels == j) > 1
    )


def inertia__compact_labels(X, labels, centers):
    """Wrong when an empty cluster comes before one with rows."""
    labels = np.unique(labels, return_inverse=True)[1]
    return np.sum((_f(X) - centers[labels]) ** 2)


def kmeans__same_sizes(X, centers):
    """Wrong when clusters swap rows and keep their sizes."""
    centers = _f(centers)
    labels = np.full(len(X), -1)
    while True:
        new = _dist(X, centers).argmin(axis=1)
        if np.array_equal(np.sort(new), np.sort(labels)):
            break
        labels = new
        for j in np.unique(labels):
            centers[j] = X[labels == j].mean(axis=0)
    return labels, centers


def kmeans__zero_start(X, centers):
    """Wrong when every row is first nearest to centre 0."""
    centers = _f(centers)
    labels = np.zeros(len(X), int)
    while True:
        new = _dist(X, centers).argmin(axis=1)
        if np.array_equal(new, labels):
            break
        labels = new
        for j in np.unique(labels):
            centers[j] = X[labels == j].mean(axis=0)
    return labels, centers
