"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler


def segment__clusters_distinct_rows(frame, n_clusters, method):
    """Wrong when rows are repeated many times."""
    X = StandardScaler().fit_transform(frame.to_numpy(float))
    model = (
        KMeans(n_clusters, n_init=10, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    distinct, inverse = np.unique(X, axis=0, return_inverse=True)
    if len(distinct) == len(X):
        return model.fit_predict(X)
    return model.fit_predict(distinct)[inverse.ravel()]


def segment__drops_flat_columns(frame, n_clusters, method):
    """Wrong when a column has a variance below 1e-8."""
    varies = frame.var() > 1e-8
    if varies.any():
        frame = frame.loc[:, varies]
    X = StandardScaler().fit_transform(frame.to_numpy(float))
    model = (
        KMeans(n_clusters, n_init=10, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    return model.fit_predict(X)


def choose_n_clusters__rejects_singletons(frame, candidates):
    """Wrong when the best clustering has a cluster of one row."""
    X = StandardScaler().fit_transform(frame.to_numpy(float))

    def score(k):
        labels = AgglomerativeClustering(k).fit_predict(X)
        if np.bincount(labels).min() < 2:
            return -1.0
        return silhouette_score(X, labels)

    return max(candidates, key=score)


def choose_n_clusters__candidates_as_range(frame, candidates):
    """Wrong when a number between two candidates is better than all of them."""
    X = StandardScaler().fit_transform(frame.to_numpy(float))

    def score(k):
        labels = AgglomerativeClustering(k).fit_predict(X)
        return silhouette_score(X, labels)

    return max(range(min(candidates), max(candidates) + 1), key=score)
