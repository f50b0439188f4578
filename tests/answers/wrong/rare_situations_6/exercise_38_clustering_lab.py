"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler


def segment__float_columns_only(frame, n_clusters, method):
    """Wrong when the frame mixes integer and float columns."""
    floats = frame.select_dtypes("float")
    X = StandardScaler().fit_transform(frame if floats.empty else floats)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def segment__at_least_two(frame, n_clusters, method):
    """Wrong when one cluster is asked for."""
    X = StandardScaler().fit_transform(frame)
    n_clusters = max(n_clusters, 2)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def choose_n_clusters__skips_lone_clusters(frame, candidates):
    """Wrong when the best clustering leaves an outlier by itself."""
    X = StandardScaler().fit_transform(frame)
    scores = []
    for count in candidates:
        labels = AgglomerativeClustering(count).fit_predict(X)
        scores.append(silhouette_score(X, labels) if np.bincount(labels).min() > 1 else -1)
    return candidates[int(np.argmax(scores))]


def choose_n_clusters__distinct_rows_only(frame, candidates):
    """Wrong when many rows are repeated."""
    X = np.unique(StandardScaler().fit_transform(frame), axis=0)
    scores = [silhouette_score(X, AgglomerativeClustering(c).fit_predict(X)) for c in candidates]
    return candidates[int(np.argmax(scores))]
