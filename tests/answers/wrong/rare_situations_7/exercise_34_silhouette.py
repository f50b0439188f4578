"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def _counts(y):
    return np.unique(y, return_counts=True)[1]


def _squared(A, B):
    return ((A[:, None] - B[None]) ** 2).sum(axis=2)


def _distances(A, B):
    return np.sqrt(_squared(A, B))


def _silhouettes(X, labels):
    s = np.zeros(len(X))
    for i, d in enumerate(_distances(X, X)):
        own = labels == labels[i]
        if own.sum() > 1:
            a = d[own].sum() / (own.sum() - 1)
            b = min(d[labels == c].mean() for c in set(labels) if c != labels[i])
            s[i] = (b - a) / max(a, b)
    return s


def intracluster_distance__noise_label(X, labels):
    """Wrong when a cluster has the label -1."""
    keep = labels.astype(str) != "-1"
    X, labels = X[keep], labels[keep]
    D = _distances(X, X)
    pairs = np.triu(labels[:, None] == labels, 1)
    return float(D[pairs].mean())


def intracluster_distance__weighted_cluster_means(X, labels):
    """Wrong when a cluster has a single row."""
    means, weights = [], []
    for c in np.unique(labels):
        part = X[labels == c]
        d = _distances(part, part)[np.triu_indices(len(part), 1)]
        means.append(d.mean())
        weights.append(len(d))
    return float(np.average(means, weights=weights))


def intercluster_distance__count_nonzero_pairs(X, labels):
    """Wrong when equal rows lie in different clusters."""
    D = _distances(X, X)
    apart = labels[:, None] != labels
    return float((D * apart).sum() / np.count_nonzero(D * apart))


def intercluster_distance__case_folded_labels(X, labels):
    """Wrong when two labels differ only in case."""
    labels = np.char.lower(labels.astype(str))
    D = _distances(X, X)
    apart = labels[:, None] != labels
    return float(D[apart].mean())


def silhouette_samples__alone_by_distance(X, labels):
    """Wrong when all the rows of a cluster are equal."""
    s = np.zeros(len(X))
    for i, d in enumerate(_distances(X, X)):
        own = labels == labels[i]
        if d[own].sum() == 0:
            continue
        a = d[own].sum() / (own.sum() - 1)
        b = min(d[labels == c].mean() for c in set(labels) if c != labels[i])
        s[i] = (b - a) / max(a, b)
    return s


def silhouette_samples__floored_scale(X, labels):
    """Wrong when the distances are below 1e-10."""
    s = np.zeros(len(X))
    for i, d in enumerate(_distances(X, X)):
        own = labels == labels[i]
        if own.sum() == 1:
            continue
        a = d[own].sum() / (own.sum() - 1)
        b = min(d[labels == c].mean() for c in set(labels) if c != labels[i])
        s[i] = (b - a) / max(a, b, 1e-10)
    return s


def silhouette_score__subsample_large(X, labels):
    """Wrong when there are more than 500 rows."""
    stride = math.ceil(len(X) / 500)
    X, labels = X[::stride], labels[::stride]
    s = _silhouettes(X, labels)
    return float(s.mean())


def silhouette_score__zeros_are_lone_rows(X, labels):
    """Wrong when a row in a larger cluster has a equal to b."""
    s = _silhouettes(X, labels)
    lone = np.sum(_counts(labels) == 1)
    return float(s.sum() / (np.count_nonzero(s) + lone))
