"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler


def _ward(X, n_clusters):
    return AgglomerativeClustering(n_clusters).fit_predict(X)


def segment__float_columns_only(frame, n_clusters, method):
    """Wrong when the frame mixes integer and float columns."""
    floats = frame.select_dtypes("float")
    frame = frame if floats.empty else floats
    X = StandardScaler().fit_transform(frame)
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return _ward(X, n_clusters)


def segment__epsilon_in_scaling(frame, n_clusters, method):
    """Wrong when one column is measured in tiny units."""
    X = ((frame - frame.mean()) / (frame.std(ddof=0) + 1e-8)).to_numpy()
    if method == "kmeans":
        return KMeans(n_clusters, n_init=10, random_state=0).fit_predict(X)
    return _ward(X, n_clusters)


def choose_n_clusters__stop_at_first_drop(frame, candidates):
    """Wrong when the silhouette dips before it reaches its highest value."""
    X = StandardScaler().fit_transform(frame)
    best, highest = None, -np.inf
    for c in sorted(candidates):
        score = silhouette_score(X, _ward(X, c))
        if score < highest:
            break
        best, highest = c, score
    return best


def choose_n_clusters__distinct_rows_only(frame, candidates):
    """Wrong when many rows are repeated."""
    X = StandardScaler().fit_transform(frame.drop_duplicates())
    return max(candidates, key=lambda c: silhouette_score(X, _ward(X, c)))
