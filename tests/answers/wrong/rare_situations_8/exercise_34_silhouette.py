"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def intracluster_distance__positive_distances(X, labels):
    """Wrong when two rows of one cluster are equal."""
    D = _distances(X, X)
    same = labels[:, None] == labels
    return D[same & (D > 0)].mean()


def intracluster_distance__pooled_means(X, labels):
    """Wrong when a cluster has a single row."""
    means, weights = [], []
    for label in np.unique(labels):
        members = X[labels == label]
        gaps = _distances(members, members)[np.triu_indices(len(members), 1)]
        means.append(gaps.mean())
        weights.append(len(gaps))
    return np.average(means, weights=weights)


def intercluster_distance__noise_label(X, labels):
    """Wrong when a cluster has the label -1."""
    real = labels.astype(str) != "-1"
    X, labels = X[real], labels[real]
    D = _distances(X, X)
    different = labels[:, None] != labels
    return D[different].mean()


def intercluster_distance__nonzero_count(X, labels):
    """Wrong when equal rows lie in different clusters."""
    D = _distances(X, X)
    different = labels[:, None] != labels
    return np.sum(D * different) / np.count_nonzero(D * different)


def silhouette_samples__zero_spread_is_alone(X, labels):
    """Wrong when all rows of a cluster of several are equal."""
    D = _distances(X, X)
    result = np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if D[i, own].sum() > 0:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == c].mean() for c in np.unique(labels[~own]))
            result[i] = (b - a) / max(a, b)
    return result


def silhouette_samples__skips_lone_clusters(X, labels):
    """Wrong when the nearest other cluster has a single row."""
    D = _distances(X, X)
    result = np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            others, sizes = np.unique(labels[~own], return_counts=True)
            if sizes.max() > 1:
                others = others[sizes > 1]
            b = min(D[i, labels == c].mean() for c in others)
            result[i] = (b - a) / max(a, b)
    return result


def silhouette_score__nanmean(X, labels):
    """Wrong when a row is alone in its cluster."""
    D = _distances(X, X)
    result = np.full(len(X), np.nan)
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == c].mean() for c in np.unique(labels[~own]))
            result[i] = (b - a) / max(a, b)
    return np.nanmean(result)


def silhouette_score__subsampled(X, labels):
    """Wrong when there are more than 500 rows."""
    if len(X) > 500:
        sample = np.random.default_rng(0).choice(len(X), 500, replace=False)
        X, labels = X[sample], labels[sample]
    D = _distances(X, X)
    result = np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == c].mean() for c in np.unique(labels[~own]))
            result[i] = (b - a) / max(a, b)
    return result.mean()
