"""Model-written right answers, written from the stub alone."""

import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import silhouette_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def _standardize(frame):
    return (frame - frame.mean()) / frame.std(ddof=0)


def segment__scipy_from_one(frame, n_clusters, method):
    Z = _standardize(frame)
    if method == "ward":
        return fcluster(linkage(Z, "ward"), n_clusters, criterion="maxclust").tolist()
    return (KMeans(n_clusters, n_init=10, random_state=0).fit(Z).labels_ + 1).tolist()


def segment__pipeline_series(frame, n_clusters, method):
    if method == "ward":
        model = AgglomerativeClustering(n_clusters)
    else:
        model = KMeans(n_clusters, n_init=10, random_state=0)
    labels = make_pipeline(StandardScaler(), model).fit_predict(frame)
    return pd.Series(n_clusters - 1 - labels, index=frame.index, name="segment")


def choose_n_clusters__scipy_last_tie(frame, candidates):
    Z = _standardize(frame)
    tree = linkage(Z, "ward")
    return max(
        reversed(candidates),
        key=lambda k: silhouette_score(Z, fcluster(tree, k, criterion="maxclust")),
    )


def choose_n_clusters__pandas(frame, candidates):
    Z = StandardScaler().fit_transform(frame)
    scores = {
        k: silhouette_score(Z, AgglomerativeClustering(k).fit_predict(Z), n_jobs=-1)
        for k in candidates
    }
    return pd.Series(scores).idxmax()
