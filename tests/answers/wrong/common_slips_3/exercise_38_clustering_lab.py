"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import MinMaxScaler, StandardScaler


def segment__min_max(frame, n_clusters, method):
    """Scales to [0, 1] instead."""
    Z = MinMaxScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(Z)
    return AgglomerativeClustering(n_clusters).fit_predict(Z)


def segment__average_linkage(frame, n_clusters, method):
    """Uses average linkage."""
    Z = StandardScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(Z)
    return AgglomerativeClustering(n_clusters, linkage="average").fit_predict(Z)


def segment__one_start(frame, n_clusters, method):
    """Leaves n_init at its default of one start."""
    Z = StandardScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, random_state=0).fit_predict(Z)
    return AgglomerativeClustering(n_clusters).fit_predict(Z)


def choose_n_clusters__raw_silhouette(frame, candidates):
    """Scores on the unscaled data."""
    Z = StandardScaler().fit_transform(frame)
    scores = [
        silhouette_score(frame, AgglomerativeClustering(k).fit_predict(Z)) for k in candidates
    ]
    return candidates[int(np.argmax(scores))]


def choose_n_clusters__position_plus_two(frame, candidates):
    """Assumes the candidates are 2, 3, and so on."""
    Z = StandardScaler().fit_transform(frame)
    scores = [silhouette_score(Z, AgglomerativeClustering(k).fit_predict(Z)) for k in candidates]
    return int(np.argmax(scores)) + 2


def choose_n_clusters__two_decimals(frame, candidates):
    """Rounds the silhouettes before comparing."""
    Z = StandardScaler().fit_transform(frame)
    scores = [silhouette_score(Z, AgglomerativeClustering(k).fit_predict(Z)) for k in candidates]
    return candidates[int(np.argmax(np.round(scores, 2)))]
