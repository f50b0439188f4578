"""Model-written right answers, written from the curriculum alone."""

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_samples, silhouette_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale


def _z_scores(frame):
    return ((frame - frame.mean()) / frame.std(ddof=0).replace(0, 1)).to_numpy(dtype=float)


def _ward_labels(table, n_clusters):
    """Replay the merges until n_clusters are left; a label is the id of the cluster."""
    n = len(table) + 1
    labels = np.arange(n)
    for i in range(n - n_clusters):
        labels[np.isin(labels, table[i, :2])] = n + i
    return labels


def segment__pipeline_series_from_one(frame, n_clusters, method):
    if method == "kmeans":
        model = KMeans(n_clusters, n_init=10, random_state=0)
    else:
        model = AgglomerativeClustering(n_clusters, linkage="ward")
    labels = make_pipeline(StandardScaler(), model).fit_predict(frame)
    return pd.Series(labels + 1, index=frame.index, name="segment")


def segment__scipy_merge_ids(frame, n_clusters, method):
    X = _z_scores(frame)
    if method == "ward":
        return _ward_labels(hierarchy.ward(pdist(X)), n_clusters).tolist()
    model = KMeans(n_clusters=n_clusters, n_init=10, random_state=0).fit(X)
    return (n_clusters - 1 - model.predict(X)).tolist()


def choose_n_clusters__one_tree_last_best(frame, candidates):
    distances = pdist(_z_scores(frame))
    table = hierarchy.linkage(distances, method="ward")
    best, best_score = None, -np.inf
    for count in candidates:
        labels = _ward_labels(table, count)
        score = silhouette_score(squareform(distances), labels, metric="precomputed")
        if score >= best_score:
            best, best_score = count, score
    return best


def choose_n_clusters__score_series_printed(frame, candidates):
    X = scale(frame.astype(float))
    scores = pd.Series(
        {
            count: silhouette_samples(X, AgglomerativeClustering(count).fit(X).labels_).mean()
            for count in candidates
        }
    )
    print(scores)
    return scores.idxmax()
