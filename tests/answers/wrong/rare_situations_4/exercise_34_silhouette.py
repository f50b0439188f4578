"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _ratio(a, b):
    return a / b if b else 0.0


def _dist(A, B, p=2):
    return (np.abs(_f(A)[:, None] - _f(B)[None]) ** p).sum(axis=2) ** (1 / p)


def _silhouettes(D, labels):
    s = np.zeros(len(D))
    for i, own in enumerate(labels):
        same = labels == own
        if same.sum() > 1:
            a = D[i, same].sum() / (same.sum() - 1)
            b = min(D[i, labels == c].mean() for c in set(labels) if c != own)
            s[i] = (b - a) / max(a, b)
    return s


def intracluster_distance__collapsed_clusters(X, labels):
    """Wrong when all rows of one cluster coincide."""
    D = _dist(X, X)
    pairs = np.triu(labels[:, None] == labels, 1)
    spread = (D * (labels[:, None] == labels)).any(axis=1)
    pairs &= spread[:, None]
    return D[pairs].mean() if pairs.any() else 0.0


def intracluster_distance__precomputed_guess(X, labels):
    """Wrong when X is square and symmetric with a zero diagonal."""
    square = X.shape[0] == X.shape[1] and np.array_equal(X, X.T) and not X.diagonal().any()
    D = X if square else _dist(X, X)
    pairs = np.triu(labels[:, None] == labels, 1)
    return D[pairs].mean()


def intercluster_distance__nonzero_pairs(X, labels):
    """Wrong when equal rows lie in different clusters."""
    D = _dist(X, X)
    D = D * (labels[:, None] != labels)
    return _ratio(D.sum(), np.count_nonzero(D))


def intercluster_distance__close_labels(X, labels):
    """Wrong when integer labels are large and close together."""
    D = _dist(X, X)
    return D[
        ~np.isclose(labels[:, None], labels)
        if labels.dtype.kind == "i"
        else labels[:, None] != labels
    ].mean()


def silhouette_samples__lone_by_distance(X, labels):
    """Wrong when all rows of a cluster of several coincide."""
    s = _silhouettes(_dist(X, X), labels)
    s[(_dist(X, X) * (labels[:, None] == labels)).sum(axis=1) == 0] = 0
    return s


def silhouette_samples__rounded_distances(X, labels):
    """Wrong when the points are tiny."""
    s = _silhouettes(_dist(X, X).round(12), labels)
    return s


def silhouette_score__sampled(X, labels):
    """Wrong with more than 1000 rows."""
    if len(X) > 1000:
        keep = np.random.default_rng(0).choice(len(X), 1000, replace=False)
        X, labels = X[keep], labels[keep]
    s = _silhouettes(_dist(X, X), labels)
    return s.mean()


def silhouette_score__noise_label(X, labels):
    """Wrong when -1 is one of three or more labels."""
    s = _silhouettes(_dist(X, X), labels)
    return s[np.array([v != -1 for v in labels.tolist()])].mean()
