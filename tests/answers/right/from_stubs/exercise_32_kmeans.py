"""Model-written right answers, written from the stub alone."""

import math
import statistics

import numpy as np
import pandas as pd


def _assign(X, centers):
    order = range(len(centers) - 1, -1, -1)
    return [min(order, key=lambda j: math.dist(row, centers[j])) for row in X.tolist()]


def _assign_frame(X, centers):
    frame = pd.DataFrame(X, dtype=float)
    return pd.DataFrame({j: (frame - c).pow(2).sum(axis=1) for j, c in enumerate(centers)}).idxmin(
        axis=1
    )


def _update_frame(X, labels, centers):
    means = pd.DataFrame(X).groupby(labels).mean()
    return means.reindex(range(len(centers))).fillna(pd.DataFrame(centers))


def assign_clusters__last_tie(X, centers):
    return _assign(X, centers.tolist())


def assign_clusters__pandas(X, centers):
    return _assign_frame(X, centers)


def update_centers__pandas(X, labels, centers):
    return _update_frame(X, labels, centers)


def inertia__plain_loop(X, labels, centers):
    return sum(math.dist(row, centers[j]) ** 2 for row, j in zip(X, labels))


def kmeans__last_tie(X, centers):
    centers, previous = centers.tolist(), None
    while (labels := _assign(X, centers)) != previous:
        for j in set(labels):
            rows = [row for row, label in zip(X.tolist(), labels) if label == j]
            centers[j] = [statistics.fmean(column) for column in zip(*rows)]
        previous = labels
    return labels, centers


def kmeans__pandas(X, centers):
    labels = _assign_frame(X, centers)
    while True:
        frame = _update_frame(X, labels, centers)
        centers = frame.to_numpy()
        previous, labels = labels, _assign_frame(X, centers)
        if labels.equals(previous):
            return labels, frame


def _expanded(A, B):
    A, B = A.astype(float), B.astype(float)
    return np.sqrt(np.maximum((A**2).sum(1)[:, None] + (B**2).sum(1) - 2 * A @ B.T, 0))


def assign_clusters__expanded_square(X, centers):
    return _expanded(X, centers).argmin(1)
