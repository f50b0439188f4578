"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import MinMaxScaler, StandardScaler


def segment__uses_min_max_scaling(frame, n_clusters, method):
    """Uses min max scaling."""
    Z = MinMaxScaler().fit_transform(frame)
    model = (
        KMeans(n_clusters, n_init=10, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    return model.fit_predict(Z)


def segment__uses_average_linkage(frame, n_clusters, method):
    """Uses average linkage."""
    Z = StandardScaler().fit_transform(frame)
    model = (
        KMeans(n_clusters, n_init=10, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters, linkage="average")
    )
    return model.fit_predict(Z)


def segment__runs_single_start(frame, n_clusters, method):
    """Runs a single start."""
    Z = StandardScaler().fit_transform(frame)
    model = (
        KMeans(n_clusters, n_init=1, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    return model.fit_predict(Z)


def choose_n_clusters__scores_on_raw_data(frame, candidates):
    """Scores on the raw data."""
    Z = StandardScaler().fit_transform(frame)
    scores = [
        silhouette_score(frame, AgglomerativeClustering(k).fit_predict(Z)) for k in candidates
    ]
    return candidates[int(np.argmax(scores))]


def choose_n_clusters__clusters_with_kmeans(frame, candidates):
    """Clusters with kmeans."""
    Z = StandardScaler().fit_transform(frame)
    scores = [
        silhouette_score(Z, KMeans(k, n_init=10, random_state=0).fit_predict(Z)) for k in candidates
    ]
    return candidates[int(np.argmax(scores))]


def choose_n_clusters__stops_at_first_drop_in_score(frame, candidates):
    """Stops at the first drop in score."""
    Z = StandardScaler().fit_transform(frame)
    scores = [silhouette_score(Z, AgglomerativeClustering(k).fit_predict(Z)) for k in candidates]
    return candidates[next((i for i in range(len(scores) - 1) if scores[i + 1] < scores[i]), -1)]
