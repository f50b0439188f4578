"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def assign_clusters__last_nearest(X, centers):
    points = centers.tolist()
    return [
        min(reversed(range(len(points))), key=lambda j: math.dist(row, points[j]))
        for row in X.tolist()
    ]


def assign_clusters__expanded_square(X, centers):
    return np.argmax(X @ centers.T - (centers**2).sum(axis=1) / 2, axis=1)


def assign_clusters__idxmin(X, centers):
    return pd.DataFrame(np.linalg.norm(X[:, None] - centers, axis=2)).idxmin(axis=1)


def update_centers__running_means(X, labels, centers):
    result, counts = centers.tolist(), [0] * len(centers)
    for row, j in zip(X.tolist(), labels):
        counts[j] += 1
        if counts[j] == 1:
            result[j] = row
        else:
            result[j] = [mean + (v - mean) / counts[j] for mean, v in zip(result[j], row)]
    return result


def update_centers__membership_matrix(X, labels, centers):
    members = np.eye(len(centers))[labels].T
    sizes = members.sum(axis=1, keepdims=True)
    return np.where(sizes > 0, (members / np.maximum(sizes, 1)) @ X, centers)


def update_centers__groupby(X, labels, centers):
    means = pd.DataFrame(X).groupby(labels).mean()
    return means.reindex(range(len(centers))).fillna(pd.DataFrame(centers))


def inertia__math_dist(X, labels, centers):
    return sum(math.dist(row, centers[j]) ** 2 for row, j in zip(X, labels))


def inertia__expanded_square(X, labels, centers):
    own = centers[labels]
    return np.sum(X**2) - 2 * np.sum(X * own) + np.sum(own**2)


def inertia__spread_plus_offset(X, labels, centers):
    total = 0.0
    for j in np.unique(labels):
        rows = X[labels == j]
        total += len(rows) * np.sum(rows.var(axis=0) + (rows.mean(axis=0) - centers[j]) ** 2)
    return total


def kmeans__lists(X, centers):
    labels = None
    while (fresh := assign_clusters__last_nearest(X, centers)) != labels:
        labels = fresh
        centers = np.array(update_centers__running_means(X, labels, centers))
    return [labels, centers.tolist()]


def kmeans__expanded_until_centres_rest(X, centers):
    while True:
        labels = assign_clusters__expanded_square(X, centers)
        moved = update_centers__membership_matrix(X, labels, centers)
        if np.array_equal(moved, centers):
            return labels, moved
        centers = moved


def kmeans__pandas(X, centers):
    labels = assign_clusters__idxmin(X, centers)
    while True:
        table = update_centers__groupby(X, labels.to_numpy(), centers)
        centers = table.to_numpy()
        fresh = assign_clusters__idxmin(X, centers)
        if fresh.equals(labels):
            return labels, table
        labels = fresh
