"""Model-written wrong answers, written from the stub alone."""

import itertools

import numpy as np


def _ratio(a, b):
    return float(a / b) if b else 0.0


def _dist(A, B):
    return np.linalg.norm(A[:, None, :].astype(float) - B[None, :, :], axis=2)


def _silhouettes(D, labels):
    s = np.zeros(len(D))
    for i, c in enumerate(labels):
        own = labels == c
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == o].mean() for o in np.unique(labels) if o != c)
            s[i] = (b - a) / max(a, b)
    return s


def intracluster_distance__self_pairs(X, labels):
    """Pairs rows with themselves."""
    D = _dist(X, X)
    m = labels[:, None] == labels
    return float(D[m].mean())


def intracluster_distance__mean_per_row(X, labels):
    """Averages per row first."""
    D = _dist(X, X)
    m = (labels[:, None] == labels) & ~np.eye(len(X), dtype=bool)
    return float(np.mean([d[k].mean() for d, k in zip(D, m) if k.any()]))


def intracluster_distance__minus_one_is_noise(X, labels):
    """Leaves out label -1 as noise."""
    D = _dist(X, X)
    m = (labels[:, None] == labels) & ~np.eye(len(X), dtype=bool)
    m &= labels.astype(str) != "-1"
    return float(D[m].mean())


def intercluster_distance__all_cells_below(X, labels):
    """Divides by all n squared pairs."""
    D = _dist(X, X)
    m = labels[:, None] != labels
    return float((D * m).mean())


def intercluster_distance__mean_of_cluster_pairs(X, labels):
    """Averages the means of the cluster pairs."""
    D = _dist(X, X)
    pairs = itertools.combinations(np.unique(labels), 2)
    return float(np.mean([D[labels == a][:, labels == b].mean() for a, b in pairs]))


def intercluster_distance__drops_zeros(X, labels):
    """Drops equal rows in different clusters."""
    D = _dist(X, X)
    m = labels[:, None] != labels
    return float(D[m & (D > 0)].mean())


def silhouette_samples__cluster_of_nearest_row(X, labels):
    """Takes b from the cluster of the nearest foreign row."""
    D, s = _dist(X, X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = labels == c
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = D[i, labels == labels[~own][D[i, ~own].argmin()]].mean()
            s[i] = (b - a) / max(a, b)
    return s


def silhouette_samples__divides_by_b(X, labels):
    """Always divides by b."""
    D, s = _dist(X, X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = labels == c
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == o].mean() for o in np.unique(labels) if o != c)
            s[i] = (b - a) / b
    return s


def silhouette_samples__duplicates_as_self(X, labels):
    """Leaves equal rows out of a."""
    D, s = _dist(X, X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = labels == c
        if own.sum() > 1:
            a = D[i, own].sum() / max(np.count_nonzero(D[i, own]), 1)
            b = min(D[i, labels == o].mean() for o in np.unique(labels) if o != c)
            s[i] = (b - a) / max(a, b)
    return s


def silhouette_score__squared_distances(X, labels):
    """Uses squared distances."""
    s = _silhouettes(_dist(X, X) ** 2, labels)
    return float(s.mean())


def silhouette_score__mean_of_clusters(X, labels):
    """Averages the clusters' means."""
    s = _silhouettes(_dist(X, X), labels)
    return float(np.mean([s[labels == c].mean() for c in np.unique(labels)]))


def silhouette_score__drops_zeros(X, labels):
    """Leaves out the rows that score 0."""
    s = _silhouettes(_dist(X, X), labels)
    return float(_ratio(s.sum(), np.count_nonzero(s)))
