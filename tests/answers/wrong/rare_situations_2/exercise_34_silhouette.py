"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _squares(A, B):
    return ((np.asarray(A, float)[:, None] - np.asarray(B, float)[None]) ** 2).sum(axis=2)


def _distances(A, B):
    return np.sqrt(_squares(A, B))


def _silhouettes(D, labels):
    s = np.zeros(len(D))
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == c].mean() for c in np.unique(labels) if c != label)
            s[i] = (b - a) / max(a, b)
    return s


def intracluster_distance__noise_label(X, labels):
    """Wrong when a cluster has the label -1."""
    pairs = np.triu((labels[:, None] == labels) & (labels.astype(str) != "-1"), 1)
    return float(_distances(X, X)[pairs].mean())


def intracluster_distance__set_of_pairs(X, labels):
    """Wrong when a cluster holds a row twice, so that pairs repeat."""
    points = [(c, *row) for c, row in zip(labels.tolist(), X.tolist())]
    pairs = {(a, b) for a, b in itertools.combinations(points, 2) if a[0] == b[0]}
    return float(np.mean([math.dist(a[1:], b[1:]) for a, b in pairs]))


def intercluster_distance__nonzero_count(X, labels):
    """Wrong when equal rows lie in different clusters."""
    D = _distances(X, X)[labels[:, None] != labels]
    return float(D.sum() / np.count_nonzero(D))


def intercluster_distance__sampled(X, labels):
    """Wrong when there are more than 1000 rows."""
    if len(X) > 1000:
        rows = np.random.default_rng(0).choice(len(X), 1000, replace=False)
        X, labels = X[rows], labels[rows]
    D = _distances(X, X)[labels[:, None] != labels]
    return float(D.mean())


def silhouette_samples__zero_a_is_alone(X, labels):
    """Wrong when all rows of a cluster are equal."""
    D = _distances(X, X)
    s = _silhouettes(D, labels)
    return np.where((D * (labels[:, None] == labels)).sum(axis=1) == 0, 0, s)


def silhouette_samples__rounded_distances(X, labels):
    """Wrong when the features are tiny."""
    D = np.round(_distances(X, X), 12)
    s = _silhouettes(D, labels)
    return s


def silhouette_score__labels_beside_rows(X, labels):
    """Wrong when integer labels are huge ids, which are stored as floats."""
    if labels.dtype.kind == "i":
        labels = np.column_stack([X, labels])[:, -1]
    s = _silhouettes(_distances(X, X), labels)
    return float(s.mean())


def silhouette_score__border_rows(X, labels):
    """Wrong when a row that is not alone scores exactly 0."""
    s = _silhouettes(_distances(X, X), labels)
    return float(
        s.sum() / (np.count_nonzero(s) + np.sum(np.unique(labels, return_counts=True)[1] == 1))
    )
