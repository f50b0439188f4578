"""The sealed oracles and mistakes of the clustering lab.

Unlike the solution, they take the merges from SciPy, and compute the silhouettes by hand.
"""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist
from scipy.stats import zscore
from sklearn.cluster import KMeans
from sklearn.metrics import calinski_harabasz_score

from mlgrade import Clustering, assume, matches


def raw(frame):
    return frame.to_numpy(float)


def standardized(frame):
    return zscore(raw(frame))


def to_unit_range(frame):
    return raw(frame) / np.ptp(raw(frame), axis=0)


def cluster(X, n_clusters, method, starts=10, seed=0):
    if method == "kmeans":
        return KMeans(n_clusters, n_init=starts, random_state=seed).fit(X).labels_
    return fcluster(linkage(X, method), n_clusters, "maxclust")


def assume_clear(X, n_clusters, method):
    """The clusters must stay the same when the rows move by far more than rounding moves them."""
    labels = cluster(X, n_clusters, method)
    nudge = np.random.default_rng(0).normal(0, 1e-7, X.shape)
    for moved in (X + nudge, X - nudge):
        assume(matches(Clustering(labels), cluster(moved, n_clusters, method)))


def segment(frame, n_clusters, method, exposes):
    X = standardized(frame)
    right = Clustering(cluster(X, n_clusters, method))
    for name in exposes:
        assume(not matches(right, globals()[name](frame, n_clusters, method).items))
    assume_clear(X, n_clusters, method)
    return right


def not_standardized(frame, n_clusters, method):
    return Clustering(cluster(raw(frame), n_clusters, method))


def min_max_scaled(frame, n_clusters, method):
    return Clustering(cluster(to_unit_range(frame), n_clusters, method))


def integer_columns_left_out(frame, n_clusters, method):
    floats = frame.select_dtypes(float)
    return Clustering(cluster(standardized(frame if floats.empty else floats), n_clusters, method))


def indicators_not_scaled(frame, n_clusters, method):
    X = np.where(frame.isin([0, 1]).all(), raw(frame), standardized(frame))
    return Clustering(cluster(X, n_clusters, method))


def variant(methods=None, **settings):
    """Return a mistake that uses other methods, or other settings of k-means."""

    def mistake(frame, n_clusters, method):
        used = (methods or {}).get(method, method)
        return Clustering(cluster(standardized(frame), n_clusters, used, **settings))

    return mistake


kmeans_for_ward = variant({"ward": "kmeans"})
ward_for_kmeans = variant({"kmeans": "ward"})
single_start = variant(starts=1)
nine_starts = variant(starts=9)  # if the last start is the best, any fewer go wrong
eleven_starts = variant(starts=11)  # and if the next is better still, so do any more
other_seed = variant(seed=42)
average_linkage = variant({"ward": "average"})
complete_linkage = variant({"ward": "complete"})
single_linkage = variant({"ward": "single"})


def silhouettes(X, labels, metric="euclidean"):
    members = labels[:, None] == np.unique(labels)
    totals, sizes = cdist(X, X, metric) @ members, members.sum(axis=0)
    companions = members @ sizes - 1
    own = totals[members] / np.maximum(companions, 1)
    other = np.where(members, np.inf, totals / sizes).min(axis=1)
    return np.where(companions > 0, (other - own) / np.maximum(own, other), 0)


def mean_silhouette(X, labels):
    return silhouettes(X, labels).mean()


def choose_n_clusters(frame, candidates, exposes):
    X = standardized(frame)
    scores = [mean_silhouette(X, cluster(X, count, "ward")) for count in candidates]
    assume((np.diff(sorted(scores))[-1:] > 1e-4).all())
    right = candidates[np.argmax(scores)]
    assume(len({right, *(globals()[name](frame, candidates) for name in exposes)}) > len(exposes))
    for count in candidates:
        assume_clear(X, count, "ward")
    return right


def chooser(clustered=standardized, scored=standardized, method="ward", score=mean_silhouette):
    """Return a mistake that clusters or scores in another way."""

    def mistake(frame, candidates):
        X, measured = clustered(frame), scored(frame)
        return max(candidates, key=lambda count: score(measured, cluster(X, count, method)))

    return mistake


worst_silhouette = chooser(score=lambda X, labels: -mean_silhouette(X, labels))
chosen_on_raw_values = chooser(raw, raw)
silhouette_of_raw_values = chooser(scored=raw)
clusters_of_raw_values = chooser(clustered=raw)
chosen_after_min_max = chooser(to_unit_range, to_unit_range)
chosen_with_kmeans = chooser(method="kmeans")
chosen_with_average_linkage = chooser(method="average")
rounded_silhouettes = chooser(score=lambda X, labels: round(mean_silhouette(X, labels), 2))
median_silhouette = chooser(score=lambda X, labels: np.median(silhouettes(X, labels)))
squared_distances = chooser(score=lambda X, labels: silhouettes(X, labels, "sqeuclidean").mean())
calinski_harabasz = chooser(score=calinski_harabasz_score)


def largest_candidate(frame, candidates):
    return max(candidates)


def stops_at_first_drop(frame, candidates):
    X = standardized(frame)
    scores = [mean_silhouette(X, cluster(X, count, "ward")) for count in candidates]
    return candidates[np.argmax(np.diff([*scores, -np.inf]) < 0)]


def whole_range(frame, candidates):
    return chooser()(frame, range(min(candidates), max(candidates) + 1))
