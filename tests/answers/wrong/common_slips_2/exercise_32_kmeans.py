"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _assign(X, centers):
    return np.linalg.norm(X[:, None] - centers, axis=2).argmin(axis=1)


def _update(X, labels, centers):
    return np.array(
        [X[labels == j].mean(axis=0) if j in labels else c for j, c in enumerate(centers)],
        dtype=float,
    )


def assign_clusters__manhattan(X, centers):
    """Uses Manhattan distance."""
    d = np.linalg.norm(X[:, None] - centers, ord=1, axis=2)
    return d.argmin(axis=1)


def assign_clusters__wrong_axis(X, centers):
    """Finds the nearest row of each centre."""
    d = np.linalg.norm(X[:, None] - centers, axis=2)
    return d.argmin(axis=0)


def assign_clusters__casts_centers(X, centers):
    """Casts the centres to the dtype of X."""
    d = np.linalg.norm(X[:, None] - centers.astype(X.dtype), axis=2)
    return d.argmin(axis=1)


def update_centers__scalar_mean(X, labels, centers):
    """Averages over all coordinates."""
    out = centers.astype(float)
    for j in np.unique(labels):
        out[j] = X[labels == j].mean()
    return out


def update_centers__empty_to_origin(X, labels, centers):
    """Moves empty clusters to the origin."""
    out = np.zeros(centers.shape)
    for j in np.unique(labels):
        out[j] = X[labels == j].mean(axis=0)
    return out


def update_centers__integer_copy(X, labels, centers):
    """Truncates means in a copy of integer centres."""
    out = centers.copy()
    for j in np.unique(labels):
        out[j] = X[labels == j].mean(axis=0)
    return out


def inertia__unsquared(X, labels, centers):
    """Adds plain distances."""
    return float(np.sum(np.linalg.norm(X - centers[labels], axis=1)))


def inertia__reassigns(X, labels, centers):
    """Uses the nearest centres."""
    return float(np.sum((X - centers[_assign(X, centers)]) ** 2))


def inertia__renumbers(X, labels, centers):
    """Renumbers the labels, which fails with an empty cluster."""
    return float(np.sum((X - centers[np.unique(labels, return_inverse=True)[1]]) ** 2))


def kmeans__ten_rounds(X, centers):
    """Stops after ten rounds."""
    labels = _assign(X, centers)
    for _ in range(10):
        old, centers = centers, _update(X, labels, centers)
        labels = _assign(X, centers)
        if np.array_equal(old, centers):
            break
    return labels, centers


def kmeans__any_center_still(X, centers):
    """Stops once any centre stands still."""
    labels = _assign(X, centers)
    for _ in range(10000):
        old, centers = centers, _update(X, labels, centers)
        labels = _assign(X, centers)
        if (old == centers).all(axis=1).any():
            break
    return labels, centers


def kmeans__allclose(X, centers):
    """Stops when the centres are merely close."""
    labels = _assign(X, centers)
    for _ in range(10000):
        old, centers = centers, _update(X, labels, centers)
        labels = _assign(X, centers)
        if np.allclose(old, centers):
            break
    return labels, centers
