"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def _silhouettes(X, labels):
    D = _distances(X, X)
    result = np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == other].mean() for other in np.unique(labels[~own]))
            result[i] = (b - a) / max(a, b)
    return result


def intracluster_distance__noise_label(X, labels):
    """Wrong when a cluster has the label -1."""
    same = np.triu((labels[:, None] == labels) & (labels != -1), 1)
    return _distances(X, X)[same].mean()


def intracluster_distance__weighted_cluster_means(X, labels):
    """Wrong when a cluster has a single row."""
    means, pairs = [], []
    for label in np.unique(labels):
        rows = X[labels == label]
        within = _distances(rows, rows)[np.triu_indices(len(rows), 1)]
        means.append(within.mean())
        pairs.append(len(within))
    return np.average(means, weights=pairs)


def intercluster_distance__counts_nonzero(X, labels):
    """Wrong when equal rows lie in different clusters."""
    D = _distances(X, X) * (labels[:, None] != labels)
    return D.sum() / np.count_nonzero(D)


def intercluster_distance__close_labels_match(X, labels):
    """Wrong when integer labels are large and adjacent."""
    if labels.dtype.kind == "i":
        same = np.isclose(labels[:, None], labels)
    else:
        same = labels[:, None] == labels
    return _distances(X, X)[~same].mean()


def silhouette_samples__zero_a_means_alone(X, labels):
    """Wrong when all the rows of a cluster are equal."""
    D = _distances(X, X)
    result = np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if D[i, own].sum() == 0:
            continue
        a = D[i, own].sum() / (own.sum() - 1)
        b = min(D[i, labels == other].mean() for other in np.unique(labels[~own]))
        result[i] = (b - a) / max(a, b)
    return result


def silhouette_samples__cluster_of_nearest_row(X, labels):
    """Wrong when the nearest foreign row is not in the cluster nearest on average."""
    D = _distances(X, X)
    result = np.zeros(len(X))
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() == 1:
            continue
        a = D[i, own].sum() / (own.sum() - 1)
        other = labels[~own][D[i, ~own].argmin()]
        b = D[i, labels == other].mean()
        result[i] = (b - a) / max(a, b)
    return result


def silhouette_score__zeros_left_out(X, labels):
    """Wrong when a row is alone in its cluster or exactly on a border."""
    scores = _silhouettes(X, labels)
    return scores[scores != 0].mean()


def silhouette_score__samples_large_data(X, labels):
    """Wrong when there are more than 500 rows."""
    stride = math.ceil(len(X) / 500)
    return _silhouettes(X[::stride], labels[::stride]).mean()
