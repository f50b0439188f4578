"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None] - B[None]) ** 2).sum(axis=2))


def _silhouettes(X, labels):
    D, s = _distances(X, X), np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == c].mean() for c in np.unique(labels[~own]))
            s[i] = (b - a) / max(a, b)
    return s


def intracluster_distance__positive_entries(X, labels):
    """Wrong when two rows of a cluster are equal."""
    D = _distances(X, X) * (labels[:, None] == labels)
    return D[D > 0].mean()


def intracluster_distance__weighted_cluster_means(X, labels):
    """Wrong when a cluster has one row, whose mean of no pairs is NaN."""
    means, counts = [], []
    for c in np.unique(labels):
        rows = X[labels == c]
        d = _distances(rows, rows)[np.triu_indices(len(rows), 1)]
        means.append(d.mean())
        counts.append(len(d))
    return np.average(means, weights=counts)


def intercluster_distance__leaves_noise_out(X, labels):
    """Wrong when a cluster is labelled -1."""
    keep = labels != -1
    X, labels = X[keep], labels[keep]
    return _distances(X, X)[labels[:, None] != labels].mean()


def intercluster_distance__rows_by_identity(X, labels):
    """Wrong when equal rows lie in different clusters."""
    pairs = itertools.combinations(zip(X.tolist(), labels), 2)
    return np.mean([math.dist(a, b) for (a, c), (b, d) in pairs if a != b and c != d])


def silhouette_samples__zero_a_is_alone(X, labels):
    """Wrong when all rows of a cluster are equal."""
    D, s = _distances(X, X), np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if not D[i, own].any():
            continue
        a = D[i, own].sum() / (own.sum() - 1)
        b = min(D[i, labels == c].mean() for c in np.unique(labels[~own]))
        s[i] = (b - a) / max(a, b)
    return s


def silhouette_samples__ignores_lone_clusters(X, labels):
    """Wrong when the nearest other cluster has one row, and another has more."""
    D, s = _distances(X, X), np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() == 1:
            continue
        a = D[i, own].sum() / (own.sum() - 1)
        others, sizes = np.unique(labels[~own], return_counts=True)
        if sizes.max() > 1:
            others = others[sizes > 1]
        b = min(D[i, labels == c].mean() for c in others)
        s[i] = (b - a) / max(a, b)
    return s


def silhouette_score__samples_large_data(X, labels):
    """Wrong when there are more than 500 rows."""
    if len(X) > 500:
        rows = np.random.default_rng(0).choice(len(X), 500, replace=False)
        X, labels = X[rows], labels[rows]
    return _silhouettes(X, labels).mean()


def silhouette_score__zeros_are_lone_rows(X, labels):
    """Wrong when a row with company lies exactly on a border, with s = 0."""
    s = _silhouettes(X, labels)
    lone = np.sum(np.unique(labels, return_counts=True)[1] == 1)
    return s.sum() / (np.count_nonzero(s) + lone)
