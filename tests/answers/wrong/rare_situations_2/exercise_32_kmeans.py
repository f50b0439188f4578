"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _squares(A, B):
    return ((np.asarray(A, float)[:, None] - np.asarray(B, float)[None]) ** 2).sum(axis=2)


def assign_clusters__big_start(X, centers):
    """Wrong when all squared distances exceed 1e12."""
    return np.minimum(_squares(X, centers), 1e12).argmin(axis=1)


def assign_clusters__centre_dtype(X, centers):
    """Wrong when the centres are integers and the rows are not."""
    X = X.astype(centers.dtype)
    return _squares(X, centers).argmin(axis=1)


def update_centers__any_rows(X, labels, centers):
    """Wrong when all rows of a cluster lie at the origin."""
    new = centers.astype(float)
    for j in np.unique(labels):
        if X[labels == j].any():
            new[j] = X[labels == j].mean(axis=0)
    return new


def update_centers__zero_means_empty(X, labels, centers):
    """Wrong when a coordinate of a cluster's mean is exactly 0."""
    new = np.zeros(centers.shape)
    for j in np.unique(labels):
        new[j] = X[labels == j].mean(axis=0)
    return np.where(new == 0, centers, new)


def inertia__lone_rows(X, labels, centers):
    """Wrong when a cluster of one row is away from its centre."""
    keep = np.bincount(labels)[labels] > 1
    X, labels = X[keep], labels[keep]
    return float(np.sum((X.astype(float) - centers[labels]) ** 2))


def inertia__renumbered(X, labels, centers):
    """Wrong when an empty cluster comes before one with rows."""
    labels = np.unique(labels, return_inverse=True)[1]
    return float(np.sum((X.astype(float) - centers[labels]) ** 2))


def kmeans__same_sizes(X, centers):
    """Wrong when rows swap clusters and leave the sizes as they were."""
    centers, labels = centers.astype(float), np.full(len(X), -1)
    while True:
        new = _squares(X, centers).argmin(axis=1)
        if np.array_equal(np.sort(new), np.sort(labels)):
            return labels, centers
        labels = new
        for j in np.unique(labels):
            centers[j] = X[labels == j].mean(axis=0)


def kmeans__zero_labels(X, centers):
    """Wrong when all rows first go to centre 0."""
    centers, labels = centers.astype(float), np.zeros(len(X), int)
    while True:
        new = _squares(X, centers).argmin(axis=1)
        if np.array_equal(new, labels):
            return labels, centers
        labels = new
        for j in np.unique(labels):
            centers[j] = X[labels == j].mean(axis=0)
