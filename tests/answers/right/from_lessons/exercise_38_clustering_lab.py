"""Model-written right answers."""

import math

import numpy as np
from scipy.cluster import hierarchy
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _standardized(X_train, X):
    result = np.zeros(X.shape)
    for j in range(X.shape[1]):
        column = X_train[:, j].tolist()
        mean = _mean(column)
        deviation = math.sqrt(_mean((v - mean) ** 2 for v in column))
        if max(column) == min(column):
            deviation = 1
        for i in range(len(X)):
            result[i, j] = (X[i, j] - mean) / deviation
    return result


def segment__scaled_by_loops(frame, n_clusters, method):
    X = _standardized(frame.to_numpy(), frame.to_numpy())
    if method == "kmeans":
        model = KMeans(n_clusters, n_init=10, random_state=0)
    else:
        model = AgglomerativeClustering(n_clusters) if len(X) > 1 else KMeans(1)
    return [int(label) for label in model.fit(X).labels_]


def segment__scipy(frame, n_clusters, method):
    if n_clusters == 1:
        return np.ones(len(frame), dtype=int)
    Z = ((frame - frame.mean()) / frame.std(ddof=0)).to_numpy()
    if method == "ward":
        return hierarchy.fcluster(hierarchy.ward(Z), n_clusters, "maxclust")
    return KMeans(n_clusters, n_init=10, random_state=0).fit(Z).predict(Z) + 1


def choose_n_clusters__loops(frame, candidates):
    X = _standardized(frame.to_numpy(), frame.to_numpy())
    best, best_score = None, -math.inf
    for count in candidates:
        score = silhouette_score(X, AgglomerativeClustering(count).fit_predict(X))
        if score > best_score:
            best, best_score = count, score
    return best


def choose_n_clusters__scipy(frame, candidates):
    Z = ((frame - frame.mean()) / frame.std(ddof=0)).to_numpy()
    merges = hierarchy.linkage(Z, "ward")
    return max(
        (silhouette_score(Z, hierarchy.fcluster(merges, k, "maxclust")), k) for k in candidates
    )[1]
