"""Model-written right answers that differ in their method."""

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist, squareform
from scipy.stats import zscore
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def _raw_scaled(frame):
    X = frame.to_numpy(dtype=float)
    mean = X.mean(axis=0)
    return (X - mean) * ((X**2).mean(axis=0) - mean**2) ** -0.5


def _kmeans(Z, n_clusters):
    return KMeans(n_clusters, n_init=10, random_state=0).fit(Z)


def _ward_labels(Z, n_clusters):
    merges = linkage(Z, "ward")
    labels = np.arange(len(Z))
    for i in range(len(Z) - n_clusters):
        labels[np.isin(labels, merges[i, :2])] = len(Z) + i
    return labels


def _silhouette(Z, labels):
    D = np.linalg.norm(Z[:, None] - Z, axis=2)
    total = 0.0
    for i, label in enumerate(labels):
        own = labels == label
        if own.sum() > 1:
            a = D[i, own].sum() / (own.sum() - 1)
            b = min(D[i, labels == other].mean() for other in set(labels) - {label})
            total += (b - a) / max(a, b)
    return total / len(Z)


def segment__pipeline_series(frame, n_clusters, method):
    if method == "kmeans":
        model = KMeans(n_clusters, n_init=10, random_state=0)
    else:
        model = AgglomerativeClustering(n_clusters)
    return pd.Series(make_pipeline(StandardScaler(), model).fit_predict(frame))


def segment__pandas_fcluster(frame, n_clusters, method):
    Z = ((frame - frame.mean()) / frame.std(ddof=0)).to_numpy(dtype=float)
    if method == "kmeans":
        return _kmeans(Z, n_clusters).predict(Z) + 1
    return fcluster(linkage(Z, "ward"), n_clusters, "maxclust")


def segment__raw_moments_list(frame, n_clusters, method):
    Z = _raw_scaled(frame)
    labels = _kmeans(Z, n_clusters).labels_ if method == "kmeans" else _ward_labels(Z, n_clusters)
    return labels.tolist()


def choose_n_clusters__library_largest(frame, candidates):
    Z = StandardScaler().fit_transform(frame)
    return max(
        (silhouette_score(Z, AgglomerativeClustering(c).fit_predict(Z)), c) for c in candidates
    )[1]


def choose_n_clusters__one_tree_precomputed(frame, candidates):
    pairs = pdist(zscore(frame.to_numpy(dtype=float)))
    merges, D = linkage(pairs, "ward"), squareform(pairs)
    scores = [
        silhouette_score(D, fcluster(merges, c, "maxclust"), metric="precomputed")
        for c in candidates
    ]
    return int(pd.Series(scores, index=candidates).idxmax())


def choose_n_clusters__own_silhouette(frame, candidates):
    Z = _raw_scaled(frame)
    return max(reversed(candidates), key=lambda c: _silhouette(Z, _ward_labels(Z, c)))
