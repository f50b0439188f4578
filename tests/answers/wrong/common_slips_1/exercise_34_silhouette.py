"""Model-written wrong answers, written from the stub alone."""

import itertools

import numpy as np


def _distances(A, B, p=2):
    gaps = np.abs(A.astype(float)[:, None] - B)
    top = gaps.max(2, keepdims=True)
    return top[..., 0] * ((gaps / np.where(top > 0, top, 1)) ** p).sum(2) ** (1 / p)


def _silhouettes(X, labels, bug):
    D = _distances(X, X) ** (2 if bug == "squared" else 1)
    s = np.zeros(len(X))
    for i, d in enumerate(D):
        own = labels == labels[i]
        if own.sum() == 1:
            s[i] = bug == "single_scores_one"
            continue
        count = own.sum() - (bug != "counts_itself")
        if bug == "skips_duplicates":
            count = max(np.count_nonzero(d[own]), 1)
        a = d[own].sum() / count
        b = min(d[labels == c].mean() for c in np.unique(labels[~own]))
        b = {"all_others": d[~own].mean(), "nearest_row": d[~own].min()}.get(bug, b)
        s[i] = (b - a) / (max(a, b) + (1e-12 if bug == "epsilon" else 0))
    return s


def intracluster_distance__self_pairs(X, labels):
    """Pairs each row with itself too."""
    D = _distances(X, X)
    m = labels[:, None] == labels
    return D[m].mean()


def intracluster_distance__mean_of_means(X, labels):
    """Averages the means of the clusters."""
    D = _distances(X, X)
    m = np.triu(labels[:, None] == labels, 1)
    return np.mean([D[m & (labels == c)].mean() for c in set(labels) if np.sum(labels == c) > 1])


def intracluster_distance__squared(X, labels):
    """Uses squared distances."""
    D = _distances(X, X) ** 2
    m = np.triu(labels[:, None] == labels, 1)
    return D[m].mean()


def intracluster_distance__skips_duplicates(X, labels):
    """Ignores pairs at distance 0."""
    D = _distances(X, X)
    m = np.triu(labels[:, None] == labels, 1)
    return D[m & (D > 0)].mean()


def intracluster_distance__noise_label(X, labels):
    """Treats the label -1 as noise."""
    D = _distances(X, X)
    m = np.triu(labels[:, None] == labels, 1)
    return D[m & (labels != -1)].mean()


def intercluster_distance__centroids(X, labels):
    """Measures between the cluster means."""
    X = np.array([X[labels == c].mean(0) for c in np.unique(labels)])
    labels = np.unique(labels)
    D = _distances(X, X)
    return D[labels[:, None] != labels].mean()


def intercluster_distance__mean_of_means(X, labels):
    """Averages the means of the cluster pairs."""
    D = _distances(X, X)
    return np.mean(
        [
            D[labels == a][:, labels == b].mean()
            for a, b in itertools.combinations(np.unique(labels), 2)
        ]
    )


def intercluster_distance__squared(X, labels):
    """Uses squared distances."""
    D = _distances(X, X) ** 2
    return D[labels[:, None] != labels].mean()


def intercluster_distance__skips_duplicates(X, labels):
    """Ignores pairs at distance 0."""
    D = _distances(X, X)
    return D[(labels[:, None] != labels) & (D > 0)].mean()


def intercluster_distance__integer_distances(X, labels):
    """Stores the distances in the dtype of X."""
    D = _distances(X, X).astype(X.dtype)
    return D[labels[:, None] != labels].mean()


def silhouette_samples__counts_itself(X, labels):
    """Counts the row in its own mean distance."""
    return _silhouettes(X, labels, "counts_itself")


def silhouette_samples__all_others(X, labels):
    """Pools all the other clusters."""
    return _silhouettes(X, labels, "all_others")


def silhouette_samples__nearest_row(X, labels):
    """Takes b from the nearest foreign row."""
    return _silhouettes(X, labels, "nearest_row")


def silhouette_samples__single_scores_one(X, labels):
    """Scores a row that is alone as 1."""
    return _silhouettes(X, labels, "single_scores_one")


def silhouette_samples__skips_duplicates(X, labels):
    """Ignores equal rows in the same cluster."""
    return _silhouettes(X, labels, "skips_duplicates")


def silhouette_samples__epsilon(X, labels):
    """Adds an epsilon to the denominator."""
    return _silhouettes(X, labels, "epsilon")


def silhouette_score__mean_of_means(X, labels):
    """Averages the means of the clusters."""
    s = _silhouettes(X, labels, None)
    return np.mean([s[labels == c].mean() for c in np.unique(labels)])


def silhouette_score__counts_itself(X, labels):
    """Counts the row in its own mean distance."""
    s = _silhouettes(X, labels, "counts_itself")
    return s.mean()


def silhouette_score__all_others(X, labels):
    """Pools all the other clusters."""
    s = _silhouettes(X, labels, "all_others")
    return s.mean()


def silhouette_score__skips_singles(X, labels):
    """Leaves out the rows that are alone."""
    s = _silhouettes(X, labels, None)
    return s[(labels[:, None] == labels).sum(1) > 1].mean()


def silhouette_score__clipped(X, labels):
    """Counts negative silhouettes as 0."""
    s = _silhouettes(X, labels, None)
    return np.maximum(s, 0).mean()
