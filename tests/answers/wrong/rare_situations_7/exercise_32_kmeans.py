"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _squared(A, B):
    return ((A[:, None] - B[None]) ** 2).sum(axis=2)


def _means(X, labels, centers):
    return np.array(
        [
            X[labels == j].mean(axis=0) if np.any(labels == j) else center
            for j, center in enumerate(centers)
        ],
        dtype=float,
    )


def assign_clusters__first_within_tolerance(X, centers):
    """Wrong when all the distances are tiny."""
    D = _squared(X, centers)
    return (D <= D.min(axis=1, keepdims=True) + 1e-12).argmax(axis=1)


def assign_clusters__zero_means_unset(X, centers):
    """Wrong when a row equals a centre other than the last."""
    labels = []
    for distances in _squared(X, centers):
        lowest = None
        for j, d in enumerate(distances):
            if not lowest or d < lowest:
                best, lowest = j, d
        labels.append(best)
    return np.array(labels)


def update_centers__any_of_members(X, labels, centers):
    """Wrong when a cluster's rows are all at the origin."""
    result = centers.astype(float)
    for j in range(len(centers)):
        members = X[labels == j]
        if members.any():
            result[j] = members.mean(axis=0)
    return result


def update_centers__loop_over_label_count(X, labels, centers):
    """Wrong when an empty cluster comes before one that has rows."""
    result = centers.astype(float)
    for j in range(len(set(labels))):
        members = X[labels == j]
        if len(members):
            result[j] = members.mean(axis=0)
    return result


def inertia__zip_present_clusters(X, labels, centers):
    """Wrong when an empty cluster comes before one that has rows."""
    return float(
        sum(np.sum((X[labels == j] - center) ** 2) for j, center in zip(np.unique(labels), centers))
    )


def inertia__lone_rows_cost_nothing(X, labels, centers):
    """Wrong when a cluster has one row, away from its centre."""
    shared = np.bincount(labels)[labels] > 1
    X, labels = X[shared], labels[shared]
    return float(np.sum((X - centers[labels]) ** 2))


def kmeans__fifty_rounds(X, centers):
    """Wrong when the run needs more than 50 rounds."""
    labels = _squared(X, centers).argmin(axis=1)
    for _ in range(50):
        centers = _means(X, labels, centers)
        new = _squared(X, centers).argmin(axis=1)
        if np.array_equal(new, labels):
            break
        labels = new
    return labels, centers


def kmeans__close_centres_stop(X, centers):
    """Wrong when the centres move little relative to their size."""
    labels = _squared(X, centers).argmin(axis=1)
    while True:
        old, centers = centers, _means(X, labels, centers)
        new = _squared(X, centers).argmin(axis=1)
        if np.allclose(old, centers):
            break
        labels = new
    return labels, centers
