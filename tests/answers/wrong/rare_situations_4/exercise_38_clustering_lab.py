"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.preprocessing import StandardScaler


def _f(a):
    return np.array(a, dtype=float)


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


def segment__flags_unscaled(frame, n_clusters, method):
    """Wrong when a column holds only zeros and ones."""
    X = StandardScaler().fit_transform(frame)
    flags = frame.isin([0, 1]).all().to_numpy()
    X[:, flags] = frame.to_numpy()[:, flags]
    model = (
        KMeans(n_clusters, n_init=10, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    return model.fit_predict(X)


def segment__winsorized(frame, n_clusters, method):
    """Wrong when a value lies more than five deviations from its mean."""
    X = StandardScaler().fit_transform(frame)
    X = np.clip(X, -5, 5)
    model = (
        KMeans(n_clusters, n_init=10, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    return model.fit_predict(X)


def choose_n_clusters__no_singletons(frame, candidates):
    """Wrong when the best clustering has a cluster of one row."""
    X = StandardScaler().fit_transform(frame)
    D = _dist(X, X)

    def score(k):
        labels = AgglomerativeClustering(k).fit_predict(X)
        if np.bincount(labels).min() == 1:
            return -1.0
        return _silhouettes(D, labels).mean()

    return max(candidates, key=score)


def choose_n_clusters__variance_filter(frame, candidates):
    """Wrong when a column's values are tiny."""
    frame = frame.loc[:, frame.std() > 1e-8]
    X = StandardScaler().fit_transform(frame)
    D = _dist(X, X)

    def score(k):
        labels = AgglomerativeClustering(k).fit_predict(X)
        return _silhouettes(D, labels).mean()

    return max(candidates, key=score)
