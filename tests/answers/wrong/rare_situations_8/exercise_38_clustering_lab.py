"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler


def segment__float_columns(frame, n_clusters, method):
    """Wrong when some columns hold integers and others floats."""
    floats = frame.select_dtypes(float)
    X = StandardScaler().fit_transform(frame if floats.empty else floats)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def segment__clipped_scores(frame, n_clusters, method):
    """Wrong when a row lies more than four deviations from the mean."""
    X = StandardScaler().fit_transform(frame).clip(-4, 4)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def choose_n_clusters__first_peak(frame, candidates):
    """Wrong when the silhouette dips before it reaches its highest value."""
    X = StandardScaler().fit_transform(frame)
    scores = [silhouette_score(X, AgglomerativeClustering(c).fit_predict(X)) for c in candidates]
    ranked = sorted(zip(candidates, scores))
    for (count, score), (_, following) in itertools.pairwise(ranked):
        if following < score:
            return count
    return ranked[-1][0]


def choose_n_clusters__distinct_rows(frame, candidates):
    """Wrong when many rows are repeated."""
    X = StandardScaler().fit_transform(frame.drop_duplicates())
    scores = [silhouette_score(X, AgglomerativeClustering(c).fit_predict(X)) for c in candidates]
    return candidates[int(np.argmax(scores))]
