"""Model-written right answers."""

import math

import numpy as np
import pandas as pd


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _sqdist(a, b):
    return sum((float(u) - float(v)) ** 2 for u, v in zip(a, b))


def _pairwise(A, B, p=2):
    return np.linalg.norm(A.astype(float)[:, None] - B[None], ord=p, axis=2)


def _nearest(X, point, k):
    return sorted((math.dist(row, point), i) for i, row in enumerate(X))[:k]


def _assign(X, centers):
    return [_nearest(centers, row, 1)[0][1] for row in X]


def _update(X, labels, centers):
    result = []
    for j, center in enumerate(centers):
        rows = [row for row, label in zip(X, labels) if label == j]
        result.append([_mean(column) for column in zip(*rows)] if rows else list(center))
    return result


def assign_clusters__loops(X, centers):
    return _assign(X, centers)


def assign_clusters__last_of_ties(X, centers):
    return len(centers) - 1 - _pairwise(X, centers[::-1]).argmin(axis=1)


def update_centers__loops(X, labels, centers):
    return _update(X, labels, centers)


def update_centers__groupby(X, labels, centers):
    return (
        pd.DataFrame(X)
        .groupby(labels)
        .mean()
        .reindex(range(len(centers)))
        .fillna(pd.DataFrame(centers))
    )


def inertia__loops(X, labels, centers):
    return sum(_sqdist(row, centers[label]) for row, label in zip(X, labels))


def inertia__frobenius(X, labels, centers):
    return np.linalg.norm(X - centers[labels]) ** 2


def kmeans__loops(X, centers):
    labels = None
    while True:
        new = _assign(X, centers)
        if new == labels:
            return labels, centers
        labels = new
        centers = _update(X, labels, centers)


def kmeans__until_centres_rest(X, centers):
    while True:
        labels = _pairwise(X, centers).argmin(axis=1)
        member = np.eye(len(centers))[labels].T
        sizes = member.sum(axis=1, keepdims=True)
        moved = np.where(sizes > 0, member @ X / np.maximum(sizes, 1), centers)
        if np.array_equal(moved, centers):
            return labels, moved
        centers = moved
