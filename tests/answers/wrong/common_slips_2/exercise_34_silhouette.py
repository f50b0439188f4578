"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _pairwise(X):
    return np.linalg.norm(X[:, None] - X, axis=2)


def _samples(X, labels):
    out = np.zeros(len(X))
    for i, d in enumerate(_pairwise(X)):
        own = labels == labels[i]
        if own.sum() > 1:
            a = d[own].sum() / (own.sum() - 1)
            b = min(d[labels == c].mean() for c in set(labels) if c != labels[i])
            out[i] = (b - a) / max(a, b)
    return out


def intracluster_distance__self_pairs(X, labels):
    """Pairs each row with itself."""
    D = _pairwise(X)
    m = labels[:, None] == labels
    return float(D[m].mean())


def intracluster_distance__mean_of_row_means(X, labels):
    """Averages per row first."""
    D = _pairwise(X)
    m = (labels[:, None] == labels) & ~np.eye(len(X), dtype=bool)
    return float(np.mean([d[k].mean() for d, k in zip(D, m) if k.any()]))


def intracluster_distance__drops_duplicates(X, labels):
    """Leaves out all pairs at distance 0."""
    D = _pairwise(X)
    m = (labels[:, None] == labels) & (D > 0)
    return float(D[m].mean())


def intercluster_distance__mean_per_cluster(X, labels):
    """Averages per cluster first."""
    D = _pairwise(X)
    m = labels[:, None] != labels
    return float(np.mean([D[labels == c][:, labels != c].mean() for c in set(labels)]))


def intercluster_distance__halved(X, labels):
    """Halves the mean for double counting."""
    D = _pairwise(X)
    m = labels[:, None] != labels
    return float(D[m].mean() / 2)


def intercluster_distance__nonzero_count(X, labels):
    """Does not count pairs at distance 0."""
    D = _pairwise(X)
    m = labels[:, None] != labels
    return float(D[m].sum() / np.count_nonzero(D[m]))


def silhouette_samples__nearest_row(X, labels):
    """Uses the nearest foreign row for b."""
    out = np.zeros(len(X))
    for i, d in enumerate(_pairwise(X)):
        own = labels == labels[i]
        if own.sum() > 1:
            a = d[own].sum() / (own.sum() - 1)
            b = min(d[labels == c].min() for c in set(labels) if c != labels[i])
            out[i] = (b - a) / max(a, b)
    return out


def silhouette_samples__over_b(X, labels):
    """Always divides by b."""
    out = np.zeros(len(X))
    for i, d in enumerate(_pairwise(X)):
        own = labels == labels[i]
        if own.sum() > 1:
            a = d[own].sum() / (own.sum() - 1)
            b = min(d[labels == c].mean() for c in set(labels) if c != labels[i])
            out[i] = (b - a) / b
    return out


def silhouette_samples__zero_a_is_alone(X, labels):
    """Scores 0 whenever a is 0."""
    out = np.zeros(len(X))
    for i, d in enumerate(_pairwise(X)):
        own = labels == labels[i]
        if d[own].sum() > 0:
            a = d[own].sum() / (own.sum() - 1)
            b = min(d[labels == c].mean() for c in set(labels) if c != labels[i])
            out[i] = (b - a) / max(a, b)
    return out


def silhouette_score__per_cluster(X, labels):
    """Averages the clusters' means."""
    s = _samples(X, labels)
    return float(np.mean([s[labels == c].mean() for c in set(labels)]))


def silhouette_score__absolute(X, labels):
    """Averages absolute silhouettes."""
    s = _samples(X, labels)
    return float(abs(s).mean())


def silhouette_score__noise_label(X, labels):
    """Leaves the label -1 out as noise."""
    s = _samples(X, labels)
    return float(s[labels.astype(str) != "-1"].mean())
