"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _dist(A, B):
    return np.sqrt(((_f(A)[:, None] - _f(B)[None]) ** 2).sum(axis=2))


def _silhouettes(X, labels):
    D, s = _dist(X, X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = labels == c
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == o].mean() for o in set(labels) - {c})
            s[i] = (b - a) / max(a, b)
    return s


def intracluster_distance__noise_label(X, labels):
    """Wrong when a cluster has the label -1."""
    i, j = np.triu_indices(len(X), 1)
    d = _dist(X, X)[i, j]
    return float(d[(labels[i] == labels[j]) & (labels[i].astype(str) != "-1")].mean())


def intracluster_distance__close_pairs_are_self(X, labels):
    """Wrong when two rows of a cluster are equal."""
    i, j = np.triu_indices(len(X), 1)
    d = _dist(X, X)[i, j]
    return float(d[(labels[i] == labels[j]) & (d > 0)].mean())


def intercluster_distance__counts_nonzero(X, labels):
    """Wrong when equal rows lie in different clusters."""
    D = _dist(X, X)
    apart = labels[:, None] != labels
    return float(D[apart].sum() / max(np.count_nonzero(D * apart), 1))


def intercluster_distance__short_labels(X, labels):
    """Wrong when labels share their first eight characters."""
    labels = labels.astype("U8")
    D = _dist(X, X)
    apart = labels[:, None] != labels
    return float(D[apart].mean())


def silhouette_samples__zero_a_is_alone(X, labels):
    """Wrong when all rows of a cluster are equal."""
    D, s = _dist(X, X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = labels == c
        if own.sum() == 1:
            continue
        a = D[i, own].sum() / (own.sum() - 1)
        if a == 0:
            continue
        others = [labels == o for o in np.unique(labels) if o != c]
        b = min(D[i, rows].mean() for rows in others)
        s[i] = (b - a) / max(a, b)
    return s


def silhouette_samples__nearest_by_centroid(X, labels):
    """Wrong when the cluster with the nearest centroid is widely spread."""
    D, s = _dist(X, X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = labels == c
        if own.sum() == 1:
            continue
        a = D[i, own].sum() / (own.sum() - 1)
        others = [labels == o for o in np.unique(labels) if o != c]
        b = D[i, min(others, key=lambda rows: np.linalg.norm(X[rows].mean(axis=0) - X[i]))].mean()
        s[i] = (b - a) / max(a, b)
    return s


def silhouette_score__zeros_filtered_back(X, labels):
    """Wrong when a row that is not alone has a silhouette of exactly 0."""
    s = _silhouettes(X, labels)
    return float(
        s.sum() / (np.count_nonzero(s) + np.sum(np.unique(labels, return_counts=True)[1] == 1) or 1)
    )


def silhouette_score__subsamples_large(X, labels):
    """Wrong when there are more than 200 rows."""
    if len(X) > 200:
        rows = np.random.default_rng(0).permutation(len(X))[:200]
        X, labels = X[rows], labels[rows]
    s = _silhouettes(X, labels)
    return float(s.mean())
