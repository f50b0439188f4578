"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler


def segment__min_max(frame, n_clusters, method):
    """Normalizes instead of standardizing."""
    Z = ((frame - frame.min()) / (frame.max() - frame.min())).to_numpy()
    model = (
        KMeans(n_clusters, n_init=10, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    return model.fit_predict(Z)


def segment__single_start(frame, n_clusters, method):
    """Runs k-means once."""
    Z = StandardScaler().fit_transform(frame.to_numpy())
    model = (
        KMeans(n_clusters, n_init=1, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    return model.fit_predict(Z)


def segment__floats_only(frame, n_clusters, method):
    """Leaves out integer columns when there are float ones."""
    Z = StandardScaler().fit_transform(
        (frame if frame.select_dtypes("float").empty else frame.select_dtypes("float")).to_numpy()
    )
    model = (
        KMeans(n_clusters, n_init=10, random_state=0)
        if method == "kmeans"
        else AgglomerativeClustering(n_clusters)
    )
    return model.fit_predict(Z)


def choose_n_clusters__raw_silhouette(frame, candidates):
    """Scores on the unscaled data."""
    Z = StandardScaler().fit_transform(frame.to_numpy())
    scores = [
        silhouette_score(frame.to_numpy(), AgglomerativeClustering(k).fit_predict(Z))
        for k in candidates
    ]
    return candidates[int(np.argmax(scores))]


def choose_n_clusters__position_plus_two(frame, candidates):
    """Assumes the candidates are 2, 3, and so on."""
    Z = StandardScaler().fit_transform(frame.to_numpy())
    scores = [silhouette_score(Z, AgglomerativeClustering(k).fit_predict(Z)) for k in candidates]
    return int(np.argmax(scores)) + 2


def choose_n_clusters__rounded_scores(frame, candidates):
    """Compares silhouettes rounded to two decimals."""
    Z = StandardScaler().fit_transform(frame.to_numpy())
    scores = [silhouette_score(Z, AgglomerativeClustering(k).fit_predict(Z)) for k in candidates]
    return candidates[int(np.argmax(np.round(scores, 2)))]
