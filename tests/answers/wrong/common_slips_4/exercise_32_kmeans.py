"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _assign(X, C):
    return ((X[:, None] - C) ** 2).sum(2).argmin(1)


def assign_clusters__uses_manhattan_distance(X, centers):
    """Uses Manhattan distance."""
    d = np.abs(X[:, None] - centers).sum(2)
    return d.argmin(1)


def assign_clusters__minimises_over_wrong_axis(X, centers):
    """Minimises over the wrong axis."""
    d = ((X[:, None] - centers) ** 2).sum(2)
    return d.argmin(0)


def assign_clusters__renumbers_labels_around_empty_cluster(X, centers):
    """Renumbers labels around an empty cluster."""
    d = ((X[:, None] - centers) ** 2).sum(2)
    return np.unique(d.argmin(1), return_inverse=True)[1]


def update_centers__moves_empty_clusters_to_origin(X, labels, centers):
    """Moves empty clusters to the origin."""
    out = np.zeros(centers.shape)
    for j in np.unique(labels):
        out[j] = X[labels == j].mean(0)
    return out


def update_centers__averages_over_all_coordinates(X, labels, centers):
    """Averages over all coordinates."""
    out = centers.astype(float)
    for j in np.unique(labels):
        out[j] = X[labels == j].mean()
    return out


def update_centers__keeps_integer_centres(X, labels, centers):
    """Keeps integer centres."""
    out = centers.copy()
    for j in np.unique(labels):
        out[j] = X[labels == j].mean(0)
    return out


def inertia__averages_over_rows(X, labels, centers):
    """Averages over the rows."""
    return float(((X - centers[labels]) ** 2).sum(1).mean())


def inertia__sums_unsquared_distances(X, labels, centers):
    """Sums unsquared distances."""
    return float(np.linalg.norm(X - centers[labels], axis=1).sum())


def inertia__uses_nearest_centres(X, labels, centers):
    """Uses the nearest centres."""
    return float(((X - centers[_assign(X, centers)]) ** 2).sum())


def kmeans__stops_after_ten_steps(X, centers):
    """Stops after ten steps."""
    C = centers.astype(float)
    for _ in range(10):
        old = C.copy()
        labels = _assign(X, C)
        for j in np.unique(labels):
            C[j] = X[labels == j].mean(0)
        if np.array_equal(old, C):
            break
    return labels, C


def kmeans__compares_centres_with_alias(X, centers):
    """Compares the centres with an alias."""
    C = centers.astype(float)
    for _ in range(10000):
        old = C
        labels = _assign(X, C)
        for j in np.unique(labels):
            C[j] = X[labels == j].mean(0)
        if np.array_equal(old, C):
            break
    return labels, C


def kmeans__stops_when_centres_are_merely_close(X, centers):
    """Stops when centres are merely close."""
    C = centers.astype(float)
    for _ in range(10000):
        old = C.copy()
        labels = _assign(X, C)
        for j in np.unique(labels):
            C[j] = X[labels == j].mean(0)
        if np.allclose(old, C):
            break
    return labels, C
