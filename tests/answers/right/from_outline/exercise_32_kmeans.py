"""Model-written right answers, written from the curriculum alone."""

import math
import statistics

import numpy as np
import pandas as pd


def assign_clusters__plain_loop_last_tie(X, centers):
    labels = []
    for row in X:
        best, best_distance = None, math.inf
        for c, center in enumerate(centers):
            distance = math.dist(row, center)
            if distance <= best_distance:
                best, best_distance = c, distance
        labels.append(best)
    return labels


def assign_clusters__idxmin(X, centers):
    frame = pd.DataFrame(X, dtype=float)
    squares = {c: (frame - center).pow(2).sum(axis=1) for c, center in enumerate(centers)}
    return pd.DataFrame(squares).idxmin(axis=1)


def assign_clusters__expanded_square(X, centers):
    origin = np.median(X, axis=0)
    A, B = X - origin, centers - origin
    squares = (A**2).sum(axis=1, keepdims=True) - 2 * A @ B.T + (B**2).sum(axis=1)
    return np.sqrt(np.maximum(squares, 0)).argmin(axis=1).astype(np.int32)


def update_centers__plain_lists(X, labels, centers):
    updated = []
    for c, center in enumerate(centers):
        members = [row for row, label in zip(X, labels) if label == c]
        updated.append([statistics.fmean(v) for v in zip(*members)] if members else list(center))
    return updated


def update_centers__groupby_fillna(X, labels, centers):
    means = pd.DataFrame(X, dtype=float).groupby(np.asarray(labels)).mean()
    return means.reindex(range(len(centers))).fillna(pd.DataFrame(centers, dtype=float))


def update_centers__one_hot_warns_when_empty(X, labels, centers):
    members = np.eye(len(centers))[labels].T
    means = members @ X / members.sum(axis=1, keepdims=True)
    return np.where(np.isnan(means), centers, means)


def inertia__math_dist(X, labels, centers):
    return math.fsum(math.dist(row, centers[label]) ** 2 for row, label in zip(X, labels))


def inertia__scatter_plus_offset(X, labels, centers):
    total = 0
    for label, part in pd.DataFrame(X, dtype=float).groupby(np.asarray(labels)):
        total += len(part) * (part.var(ddof=0) + (part.mean() - centers[label]) ** 2).sum()
    return total


def inertia__frobenius_norm(X, labels, centers):
    return np.linalg.norm(X - np.eye(len(centers))[labels] @ centers, "fro") ** 2


def kmeans__plain_lists_last_tie(X, centers):
    labels = None
    while True:
        fresh = assign_clusters__plain_loop_last_tie(X, centers)
        if fresh == labels:
            return [labels, centers]
        labels = fresh
        centers = update_centers__plain_lists(X, labels, centers)


def kmeans__recursive_until_centers_rest(X, centers):
    X = np.asarray(X, dtype=float)
    labels = np.array([np.linalg.norm(X - center, axis=1) for center in centers]).argmin(axis=0)
    moved = update_centers__one_hot_warns_when_empty(X, labels, centers)
    if np.array_equal(moved, centers):
        return labels, moved
    return kmeans__recursive_until_centers_rest(X, moved)


def kmeans__pandas_with_prints(X, centers):
    labels = assign_clusters__idxmin(X, centers)
    while True:
        table = update_centers__groupby_fillna(X, labels, centers)
        centers = table.to_numpy()
        previous, labels = labels, assign_clusters__idxmin(X, centers)
        changed = (previous != labels).sum()
        print(changed, "labels changed")
        if changed == 0:
            return labels, table
