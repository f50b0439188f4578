"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_samples, silhouette_score
from sklearn.preprocessing import StandardScaler


def _cluster(X, n_clusters, method):
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters, linkage="ward").fit_predict(X)


def segment__epsilon_in_deviation(frame, n_clusters, method):
    """Adds 1e-6 to each deviation, which mutes a column measured on a tiny scale."""
    X = frame.to_numpy(dtype=float)
    return _cluster((X - X.mean(axis=0)) / (X.std(axis=0) + 1e-6), n_clusters, method)


def segment__binary_columns_unscaled(frame, n_clusters, method):
    """Leaves 0/1 columns unscaled, so an indicator column weighs too little."""
    X = frame.to_numpy(dtype=float)
    binary = np.isin(X, (0, 1)).all(axis=0)
    return _cluster(np.where(binary, X, StandardScaler().fit_transform(X)), n_clusters, method)


def choose_n_clusters__stops_at_first_peak(frame, candidates):
    """Stops when the silhouette first falls; misses a later and higher peak."""
    X = StandardScaler().fit_transform(frame)
    best, highest = None, -np.inf
    for count in sorted(candidates):
        score = silhouette_score(X, _cluster(X, count, "ward"))
        if score < highest:
            break
        best, highest = count, score
    return best


def choose_n_clusters__clusters_weigh_equally(frame, candidates):
    """Averages the clusters' mean silhouettes; can differ when their sizes are unequal."""
    X = StandardScaler().fit_transform(frame)
    scores = {}
    for count in candidates:
        labels = _cluster(X, count, "ward")
        samples = silhouette_samples(X, labels)
        scores[count] = np.mean([samples[labels == c].mean() for c in np.unique(labels)])
    return max(scores, key=scores.get)
