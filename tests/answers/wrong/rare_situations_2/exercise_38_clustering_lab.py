"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler


def segment__already_scaled(frame, n_clusters, method):
    """Wrong when all columns lie within 0 and 1 but differ in spread."""
    scaled = frame.min().min() >= 0 and frame.max().max() <= 1
    X = frame.to_numpy() if scaled else StandardScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X) if len(X) > 1 else np.zeros(1, int)


def segment__low_variance(frame, n_clusters, method):
    """Wrong when a column has a tiny spread."""
    frame = frame.loc[:, frame.std() > 1e-8]
    X = StandardScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X) if len(X) > 1 else np.zeros(1, int)


def choose_n_clusters__first_peak(frame, candidates):
    """Wrong when the silhouette dips before its highest peak."""
    X = StandardScaler().fit_transform(frame)

    def score(k):
        return silhouette_score(X, AgglomerativeClustering(k).fit_predict(X))

    ks = sorted(set(candidates))
    return next((a for a, b in itertools.pairwise(ks) if score(b) < score(a)), ks[-1])


def choose_n_clusters__half_the_rows(frame, candidates):
    """Wrong when the best number of clusters is more than half the rows."""
    candidates = [k for k in candidates if k <= len(frame) // 2] or candidates
    X = StandardScaler().fit_transform(frame)

    def score(k):
        return silhouette_score(X, AgglomerativeClustering(k).fit_predict(X))

    return max(candidates, key=score)
