"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _pairs(X):
    return np.linalg.norm(X[:, None] - X, axis=2)


def _samples(X, labels):
    D, s = _pairs(X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = D[i, labels == c]
        if len(own) > 1:
            a = own.sum() / (len(own) - 1)
            b = min(D[i, labels == v].mean() for v in set(labels) if v != c)
            s[i] = (b - a) / max(a, b)
    return s


def intracluster_distance__pairs_rows_with_themselves(X, labels):
    """Pairs rows with themselves."""
    D = _pairs(X)
    m = np.triu(labels[:, None] == labels, 0)
    return float(D[m].mean())


def intracluster_distance__averages_means_of_clusters(X, labels):
    """Averages the means of clusters."""
    D = _pairs(X)
    m = np.triu(labels[:, None] == labels, 1)
    return float(
        np.mean([D[m & (labels == c)].mean() for c in set(labels) if np.sum(labels == c) > 1])
    )


def intracluster_distance__drops_duplicate_rows_from_pairs(X, labels):
    """Drops duplicate rows from the pairs."""
    D = _pairs(X)
    m = np.triu(labels[:, None] == labels, 1)
    return float(D[m & (D > 0)].mean())


def intercluster_distance__squares_distances(X, labels):
    """Squares the distances."""
    D = _pairs(X) ** 2
    m = labels[:, None] != labels
    return float(D[m].mean())


def intercluster_distance__averages_over_pairs_of_clusters(X, labels):
    """Averages over pairs of clusters."""
    D = _pairs(X)
    m = labels[:, None] != labels
    return float(
        np.mean(
            [
                D[labels == a][:, labels == b].mean()
                for a, b in {(a, b) for a in labels for b in labels if a != b}
            ]
        )
    )


def intercluster_distance__drops_coinciding_rows_of_different_clusters(X, labels):
    """Drops coinciding rows of different clusters."""
    D = _pairs(X)
    m = labels[:, None] != labels
    return float(D[m & (D > 0)].mean())


def silhouette_samples__counts_row_in_its_own_mean(X, labels):
    """Counts the row in its own mean."""
    D, s = _pairs(X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = D[i, labels == c]
        if len(own) > 1:
            a = own.sum() / len(own)
            b = min(D[i, labels == v].mean() for v in set(labels) if v != c)
            s[i] = (b - a) / max(a, b)
    return s


def silhouette_samples__pools_all_other_clusters(X, labels):
    """Pools all other clusters."""
    D, s = _pairs(X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = D[i, labels == c]
        if len(own) > 1:
            a = own.sum() / (len(own) - 1)
            b = D[i, labels != c].mean()
            s[i] = (b - a) / max(a, b)
    return s


def silhouette_samples__treats_cluster_of_duplicates_as_singleton(X, labels):
    """Treats a cluster of duplicates as a singleton."""
    D, s = _pairs(X), np.zeros(len(X))
    for i, c in enumerate(labels):
        own = D[i, labels == c]
        if own.sum() > 0:
            a = own.sum() / (len(own) - 1)
            b = min(D[i, labels == v].mean() for v in set(labels) if v != c)
            s[i] = (b - a) / max(a, b)
    return s


def silhouette_score__averages_means_of_clusters(X, labels):
    """Averages the means of clusters."""
    s = _samples(X, labels)
    return float(np.mean([s[labels == c].mean() for c in set(labels)]))


def silhouette_score__leaves_out_singletons(X, labels):
    """Leaves out singletons."""
    s = _samples(X, labels)
    return float(s[(labels[:, None] == labels).sum(1) > 1].mean())


def silhouette_score__leaves_out_rows_labelled_minus_one_as_noise(X, labels):
    """Leaves out rows labelled minus one as noise."""
    s = _samples(X, labels)
    return float(s[labels.astype(str) != "-1"].mean())
