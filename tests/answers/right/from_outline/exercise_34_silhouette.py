"""Model-written right answers, written from the curriculum alone."""

import itertools
import math
import statistics
from collections import defaultdict

import numpy as np
import pandas as pd


def _distances(X):
    X = np.asarray(X, dtype=float)
    return np.array([np.linalg.norm(X - row, axis=1) for row in X])


def _pair_means(X, labels):
    first, second = np.tril_indices(len(X), -1)
    labels = np.asarray(labels)
    pairs = pd.DataFrame({"distance": _distances(X)[first, second]})
    pairs["kind"] = np.where(labels[first] == labels[second], "intra", "inter")
    return pairs.groupby("kind")["distance"].mean()


def _block_sums(X, labels):
    members = (np.asarray(labels)[:, None] == np.unique(labels)).astype(float)
    return members.T @ _distances(X) @ members, members.sum(axis=0)


def intracluster_distance__combinations(X, labels):
    pairs = itertools.combinations(zip(X, labels), 2)
    return statistics.fmean(math.dist(a, b) for (a, one), (b, other) in pairs if one == other)


def intracluster_distance__pair_table(X, labels):
    return _pair_means(X, labels)["intra"]


def intracluster_distance__block_trace(X, labels):
    sums, sizes = _block_sums(X, labels)
    return np.trace(sums) / (sizes @ (sizes - 1))


def intercluster_distance__ordered_pairs(X, labels):
    total, count = 0, 0
    for i in range(len(X)):
        for j in range(len(X)):
            if labels[i] != labels[j]:
                total += math.dist(X[i], X[j])
                count += 1
    return total / count


def intercluster_distance__pair_table(X, labels):
    return _pair_means(X, labels)["inter"]


def intercluster_distance__all_minus_within(X, labels):
    sums, sizes = _block_sums(X, labels)
    return (sums.sum() - np.trace(sums)) / (len(X) ** 2 - sizes @ sizes)


def silhouette_samples__rousseeuw_cases(X, labels):
    scores = []
    for i, row in enumerate(X):
        distances = defaultdict(list)
        for j, other in enumerate(X):
            if j != i:
                distances[labels[j]].append(math.dist(row, other))
        if labels[i] not in distances:
            scores.append(0)
            continue
        a = statistics.fmean(distances.pop(labels[i]))
        b = min(statistics.fmean(values) for values in distances.values())
        if a < b:
            scores.append(1 - a / b)
        elif a > b:
            scores.append(b / a - 1)
        else:
            scores.append(0)
    return scores


def silhouette_samples__groupby_skipping_nan(X, labels):
    distances = _distances(X)
    np.fill_diagonal(distances, np.nan)
    labels = np.asarray(labels)
    means = pd.DataFrame(distances).groupby(labels).mean().T
    own = labels[:, None] == np.array(means.columns.tolist())
    a, b = means.where(own).max(axis=1), means.mask(own).min(axis=1)
    return ((b - a) / np.maximum(a, b)).fillna(0)


def silhouette_samples__one_hot_warns(X, labels):
    members = np.asarray(labels)[:, None] == np.unique(labels)
    sums, sizes = _distances(X) @ members, members.sum(axis=0)
    a = sums[members] / (members @ sizes - 1)
    b = np.where(members, np.inf, sums / sizes).min(axis=1)
    return np.nan_to_num((b - a) / np.maximum(a, b))


def silhouette_score__plain_mean(X, labels):
    return sum(silhouette_samples__rousseeuw_cases(X, labels)) / len(X)


def silhouette_score__weighted_cluster_means(X, labels):
    groups = silhouette_samples__groupby_skipping_nan(X, labels).groupby(np.asarray(labels))
    print(groups.mean())
    return np.average(groups.mean(), weights=groups.size())


def silhouette_score__one_hot_warns(X, labels):
    return silhouette_samples__one_hot_warns(X, labels).mean()
