"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _distances(A, B, p=2):
    gaps = np.abs(A.astype(float)[:, None] - B)
    top = gaps.max(2, keepdims=True)
    return top[..., 0] * ((gaps / np.where(top > 0, top, 1)) ** p).sum(2) ** (1 / p)


def _means(X, labels, centers, bug=None):
    out = np.zeros(centers.shape) if bug == "empty_to_origin" else centers.astype(float)
    if bug == "in_place":
        out = np.asarray(centers, dtype=float)
    for j in np.unique(labels):
        out[j] = np.median(X[labels == j], axis=0) if bug == "median" else X[labels == j].mean(0)
    if bug == "drops_empty":
        return out[np.unique(labels)]
    return out.astype(centers.dtype) if bug == "integer_centers" else out


def _lloyd(X, centers, bug):
    labels = None
    for _ in range({"one_step": 1, "ten_steps": 10}.get(bug, 1000)):
        new = _distances(X, centers).argmin(1)
        if np.array_equal(new, labels):
            break
        labels, old, centers = new, centers, _means(X, new, centers, bug)
        if bug == "tolerance" and np.abs(centers - old).max() < 1e-4:
            break
    return labels, centers


def assign_clusters__wrong_axis(X, centers):
    """Finds the nearest row of each centre."""
    return _distances(X, centers).argmin(0)


def assign_clusters__manhattan(X, centers):
    """Uses Manhattan distance."""
    return _distances(X, centers, 1).argmin(1)


def assign_clusters__farthest(X, centers):
    """Picks the farthest centre."""
    return _distances(X, centers).argmax(1)


def assign_clusters__integer_distances(X, centers):
    """Stores the distances in the dtype of X."""
    return _distances(X, centers).astype(X.dtype).argmin(1)


def update_centers__empty_to_origin(X, labels, centers):
    """Moves an empty cluster to the origin."""
    return _means(X, labels, centers, "empty_to_origin")


def update_centers__drops_empty(X, labels, centers):
    """Drops empty clusters."""
    return _means(X, labels, centers, "drops_empty")


def update_centers__reassigns(X, labels, centers):
    """Recomputes the labels."""
    return _means(X, _distances(X, centers).argmin(1), centers, None)


def update_centers__integer_centers(X, labels, centers):
    """Keeps the dtype of the centres."""
    return _means(X, labels, centers, "integer_centers")


def update_centers__in_place(X, labels, centers):
    """Changes float centres in place."""
    return _means(X, labels, centers, "in_place")


def inertia__mean(X, labels, centers):
    """Averages over the rows."""
    d = ((X.astype(float) - centers[labels]) ** 2).sum(1)
    return d.mean()


def inertia__unsquared(X, labels, centers):
    """Sums plain distances."""
    d = ((X.astype(float) - centers[labels]) ** 2).sum(1)
    return np.sqrt(d).sum()


def inertia__nearest_center(X, labels, centers):
    """Uses the nearest centres."""
    labels = _distances(X, centers).argmin(1)
    d = ((X.astype(float) - centers[labels]) ** 2).sum(1)
    return d.sum()


def inertia__recomputed_centers(X, labels, centers):
    """Uses the cluster means."""
    centers = _means(X, labels, centers)
    d = ((X.astype(float) - centers[labels]) ** 2).sum(1)
    return d.sum()


def inertia__renumbered(X, labels, centers):
    """Renumbers the labels when a cluster is empty."""
    labels = np.unique(labels, return_inverse=True)[1]
    d = ((X.astype(float) - centers[labels]) ** 2).sum(1)
    return d.sum()


def kmeans__one_step(X, centers):
    """Stops after one step."""
    return _lloyd(X, centers, "one_step")


def kmeans__ten_steps(X, centers):
    """Stops after ten steps."""
    return _lloyd(X, centers, "ten_steps")


def kmeans__empty_to_origin(X, centers):
    """Moves an empty cluster to the origin."""
    return _lloyd(X, centers, "empty_to_origin")


def kmeans__integer_centers(X, centers):
    """Keeps the dtype of the centres."""
    return _lloyd(X, centers, "integer_centers")


def kmeans__tolerance(X, centers):
    """Stops when the centres move little."""
    return _lloyd(X, centers, "tolerance")


def kmeans__in_place(X, centers):
    """Changes float centres in place."""
    return _lloyd(X, centers, "in_place")
