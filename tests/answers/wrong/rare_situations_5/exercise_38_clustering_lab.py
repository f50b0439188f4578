"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from scipy.cluster import hierarchy
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler


def segment__cuts_below_merge(frame, n_clusters, method):
    """Wrong when Ward's method is asked for a single cluster."""
    X = StandardScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    Z = hierarchy.linkage(X, "ward")
    heights = np.r_[0.0, Z[:, 2]]
    done = len(X) - n_clusters
    return hierarchy.fcluster(Z, (heights[done] + heights[done + 1]) / 2, "distance")


def segment__padded_deviation(frame, n_clusters, method):
    """Wrong when a column has a tiny spread."""
    X = ((frame - frame.mean()) / (frame.std(ddof=0) + 1e-12)).to_numpy()
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def choose_n_clusters__whole_range(frame, candidates):
    """Wrong when the candidates have a gap, and a number in it scores best."""
    X = StandardScaler().fit_transform(frame)

    def score(count):
        return silhouette_score(X, AgglomerativeClustering(count).fit_predict(X))

    return max(range(min(candidates), max(candidates) + 1), key=score)


def choose_n_clusters__distinct_rows_only(frame, candidates):
    """Wrong when rows repeat, and a candidate equals the number of distinct rows."""
    X = StandardScaler().fit_transform(frame.drop_duplicates())

    def score(count):
        return silhouette_score(X, AgglomerativeClustering(count).fit_predict(X))

    return max(candidates, key=score)
