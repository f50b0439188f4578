"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _dist(A, B):
    return np.linalg.norm(A[:, None, :].astype(float) - B[None, :, :], axis=2)


def assign_clusters__largest_product(X, centers):
    """Takes the centre with the largest dot product."""
    return (X @ centers.T).argmax(axis=1)


def assign_clusters__manhattan(X, centers):
    """Uses Manhattan distance."""
    return np.abs(X[:, None] - centers).sum(axis=2).argmin(axis=1)


def assign_clusters__renumbers(X, centers):
    """Renumbers the labels, wrong when a centre wins no row."""
    return np.unique(_dist(X, centers).argmin(axis=1), return_inverse=True)[1]


def update_centers__no_axis(X, labels, centers):
    """Averages all coordinates together."""
    new = centers.astype(float)
    for j in np.unique(labels):
        new[j] = X[labels == j].mean()
    return new


def update_centers__empty_to_origin(X, labels, centers):
    """Moves an empty cluster to the origin."""
    new = np.zeros(centers.shape)
    for j in np.unique(labels):
        new[j] = X[labels == j].mean(axis=0)
    return new


def update_centers__any_of_indices(X, labels, centers):
    """Tests emptiness by any() of the row numbers, missing a cluster of row 0."""
    new = centers.astype(float)
    for j in np.unique(labels):
        if np.flatnonzero(labels == j).any():
            new[j] = X[labels == j].mean(axis=0)
    return new


def inertia__nearest_centre(X, labels, centers):
    """Uses each row's nearest centre."""
    return float(np.sum((X - centers[_dist(X, centers).argmin(axis=1)]) ** 2))


def inertia__square_of_total(X, labels, centers):
    """Squares the sum of the distances."""
    return float(np.linalg.norm(X - centers[labels], axis=1).sum() ** 2)


def inertia__skips_gaps(X, labels, centers):
    """Pairs the labels that occur with the centres in order."""
    return float(np.sum((X - centers[np.unique(labels, return_inverse=True)[1]]) ** 2))


def kmeans__any_centre_still(X, centers):
    """Stops as soon as any centre stays put."""
    C = centers.astype(float)
    for step in range(1000):
        labels = _dist(X, C).argmin(axis=1)
        old = C.copy()
        for j in np.unique(labels):
            C[j] = X[labels == j].mean(axis=0)
        if (old == C).all(axis=1).any():
            break
    return labels, C


def kmeans__ten_rounds(X, centers):
    """Stops after ten rounds."""
    C = centers.astype(float)
    for step in range(10):
        labels = _dist(X, C).argmin(axis=1)
        old = C.copy()
        for j in np.unique(labels):
            C[j] = X[labels == j].mean(axis=0)
        if np.array_equal(old, C):
            break
    return labels, C


def kmeans__allclose_stop(X, centers):
    """Stops when the centres are nearly unchanged."""
    C = centers.astype(float)
    for step in range(1000):
        labels = _dist(X, C).argmin(axis=1)
        old = C.copy()
        for j in np.unique(labels):
            C[j] = X[labels == j].mean(axis=0)
        if np.allclose(old, C):
            break
    return labels, C
