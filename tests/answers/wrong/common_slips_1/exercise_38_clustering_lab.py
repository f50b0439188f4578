"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn import metrics
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.preprocessing import MinMaxScaler, StandardScaler


def segment__unscaled(frame, n_clusters, method):
    """Does not standardize."""
    X = frame.to_numpy()
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def segment__min_max(frame, n_clusters, method):
    """Scales by the range."""
    X = MinMaxScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def segment__average_linkage(frame, n_clusters, method):
    """Uses average linkage."""
    X = StandardScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters, linkage="average").fit_predict(X)


def segment__one_start(frame, n_clusters, method):
    """Runs k-means only once."""
    X = StandardScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=1, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def segment__epsilon(frame, n_clusters, method):
    """Adds an epsilon to the deviations."""
    X = (frame - frame.mean()) / (frame.std(ddof=0) + 1e-8)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def choose_n_clusters__unscaled(frame, candidates):
    """Does not standardize."""
    X = frame.to_numpy()
    scores = [
        metrics.silhouette_score(X, AgglomerativeClustering(k).fit_predict(X)) for k in candidates
    ]
    return candidates[np.argmax(scores)]


def choose_n_clusters__raw_silhouette(frame, candidates):
    """Scores on the unscaled data."""
    X = StandardScaler().fit_transform(frame)
    scores = [
        metrics.silhouette_score(frame, AgglomerativeClustering(k).fit_predict(X))
        for k in candidates
    ]
    return candidates[np.argmax(scores)]


def choose_n_clusters__index(frame, candidates):
    """Returns the position."""
    X = StandardScaler().fit_transform(frame)
    scores = [
        metrics.silhouette_score(X, AgglomerativeClustering(k).fit_predict(X)) for k in candidates
    ]
    return int(np.argmax(scores))


def choose_n_clusters__kmeans(frame, candidates):
    """Clusters with k-means."""
    X = StandardScaler().fit_transform(frame)
    scores = [
        metrics.silhouette_score(X, KMeans(k, n_init=10, random_state=0).fit_predict(X))
        for k in candidates
    ]
    return candidates[np.argmax(scores)]


def choose_n_clusters__assumes_range(frame, candidates):
    """Assumes the candidates count up from the first."""
    X = StandardScaler().fit_transform(frame)
    scores = [
        metrics.silhouette_score(X, AgglomerativeClustering(k).fit_predict(X)) for k in candidates
    ]
    return candidates[0] + int(np.argmax(scores))
