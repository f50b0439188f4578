"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _dist(A, B):
    return np.sqrt(((_f(A)[:, None] - _f(B)[None]) ** 2).sum(axis=2))


def assign_clusters__big_sentinel(X, centers):
    """Wrong when a row is over 1e9 away from every centre."""
    D = _dist(X, centers)
    return np.minimum(D, 1e9).argmin(axis=1)


def assign_clusters__dedupes_centres(X, centers):
    """Wrong when a centre is repeated before the nearest one."""
    centers = np.array(list(dict.fromkeys(map(tuple, centers))))
    D = _dist(X, centers)
    return D.argmin(axis=1)


def update_centers__zero_sum_is_empty(X, labels, centers):
    """Wrong when a cluster's mean is exactly the origin."""
    new = _f(centers)
    for j in range(len(new)):
        rows = X[labels == j]
        if rows.sum(axis=0).any():
            new[j] = rows.mean(axis=0)
    return new


def update_centers__ignores_small_moves(X, labels, centers):
    """Wrong when a large centre should move by a relatively small amount."""
    new = _f(centers)
    for j in range(len(new)):
        rows = X[labels == j]
        if len(rows) and not np.allclose(rows.mean(axis=0), new[j]):
            new[j] = rows.mean(axis=0)
    return new


def inertia__compacts_labels(X, labels, centers):
    """Wrong when a cluster before the last is empty."""
    labels = np.unique(labels, return_inverse=True)[1]
    return float(((_f(X) - centers[labels]) ** 2).sum())


def inertia__singletons_free(X, labels, centers):
    """Wrong when a cluster of one row has its centre elsewhere."""
    shared = np.bincount(labels)[labels] > 1
    X, labels = X[shared], labels[shared]
    return float(((_f(X) - centers[labels]) ** 2).sum())


def kmeans__compares_sizes(X, centers):
    """Wrong when two clusters swap equally many rows in one round."""
    centers, labels = _f(centers), np.full(len(X), -1)
    while True:
        new = _dist(X, centers).argmin(axis=1)
        if labels.min() >= 0 and np.array_equal(np.bincount(new), np.bincount(labels)):
            return new, centers
        labels = new
        for j in np.unique(labels):
            centers[j] = X[labels == j].mean(axis=0)


def kmeans__starts_from_zeros(X, centers):
    """Wrong when every row is nearest to centre 0 at the start."""
    centers, labels = _f(centers), np.zeros(len(X), dtype=int)
    while True:
        new = _dist(X, centers).argmin(axis=1)
        if np.array_equal(new, labels):
            return new, centers
        labels = new
        for j in np.unique(labels):
            centers[j] = X[labels == j].mean(axis=0)
