"""The sealed oracles and mistakes of the clustering lab.

Unlike the solution, they take the merges from SciPy, and compute the silhouettes by hand.
"""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

from mlgrade import Clustering, assume, matches, sealed_mistake

from ._labs import remembered


def raw(frame):
    return frame.to_numpy(float)


def standardized(frame):
    X = raw(frame)
    return (X - X.mean(axis=0)) / X.std(axis=0)


def to_unit_range(frame):
    return raw(frame) / np.ptp(raw(frame), axis=0)


@remembered
def k_means(X, n_clusters, starts, seed):
    return KMeans(n_clusters, n_init=starts, random_state=seed).fit(X).labels_


def cluster(X, n_clusters, method, starts=10, seed=0):
    if method == "kmeans":
        return k_means(X, n_clusters, starts, seed)
    return fcluster(linkage(X, method), n_clusters, "maxclust")


def clear_clusters(X, n_clusters, method):
    """Return the clusters, if they stay the same when the rows move by far more than rounding."""
    nudge = np.random.default_rng(0).normal(0, 1e-7, X.shape)
    one, other = (cluster(moved, n_clusters, method) for moved in (X + nudge, X - nudge))
    assume(matches(Clustering(one), other))
    return one


def segment(frame, n_clusters, method):
    return Clustering(clear_clusters(standardized(frame), n_clusters, method))


@sealed_mistake("segment")
def not_standardized(frame, n_clusters, method):
    """You cluster the raw values, so the column with the largest numbers decides alone."""
    return Clustering(cluster(raw(frame), n_clusters, method))


@sealed_mistake("segment")
def min_max_scaled(frame, n_clusters, method):
    """You scale each column to the range 0 to 1, where one extreme value squeezes all the others.
    The lab standardizes."""
    return Clustering(cluster(to_unit_range(frame), n_clusters, method))


@sealed_mistake("segment")
def integer_columns_left_out(frame, n_clusters, method):
    """You cluster on the float columns alone. A column of integers is a feature too."""
    floats = frame.select_dtypes(float)
    return Clustering(cluster(standardized(frame if floats.empty else floats), n_clusters, method))


@sealed_mistake("segment")
def indicators_not_scaled(frame, n_clusters, method):
    """You leave a column of zeros and ones as it is, so it weighs less than the others. Every
    column is standardized."""
    X = np.where(frame.isin([0, 1]).all(), raw(frame), standardized(frame))
    return Clustering(cluster(X, n_clusters, method))


def variant(frame, n_clusters, method, ward="ward", **settings):
    """Cluster with a stand-in for Ward's method, or with other settings of k-means."""
    used = ward if method == "ward" else method
    return Clustering(cluster(standardized(frame), n_clusters, used, **settings))


@sealed_mistake("segment")
def kmeans_for_ward(**case):
    """You run k-means whichever method is asked for. Ward's method never undoes a merge, so its
    clusters can differ."""
    return variant(**case, ward="kmeans")


@sealed_mistake("segment")
def average_linkage(**case):
    """You merge by the mean distance between two clusters. Ward's method merges those that add
    least to the inertia."""
    return variant(**case, ward="average")


@sealed_mistake("segment")
def complete_linkage(**case):
    """You merge by the farthest pair of rows. Ward's method merges the clusters that add least to
    the inertia."""
    return variant(**case, ward="complete")


@sealed_mistake("segment")
def single_start(**case):
    """Your k-means starts only once, the library's default, and can stay in a poor local minimum.
    The lab keeps the best of 10 starts."""
    return variant(**case, starts=1)


@sealed_mistake("segment", minor=True)
def fewer_starts(**case):
    """Your k-means keeps the best of fewer than 10 starts, and so misses a better local minimum."""
    return variant(**case, starts=9)  # where the last start is the best, any fewer go wrong


@sealed_mistake("segment", minor=True)
def more_starts(**case):
    """Your k-means makes more than 10 starts. That can find a better local minimum, but the lab
    asks for the best of 10."""
    return variant(**case, starts=11)  # where the next start is better still, so do any more


@sealed_mistake("segment", minor=True)
def other_seed(**case):
    """You seed k-means with 42, and other starts end in other local minima. The lab's seed is 0."""
    return variant(**case, seed=42)


def silhouettes(X, labels, metric="euclidean"):
    members = labels[:, None] == np.unique(labels)
    totals, sizes = cdist(X, X, metric) @ members, members.sum(axis=0)
    companions = members @ sizes - 1
    own = totals[members] / np.maximum(companions, 1)
    other = np.where(members, np.inf, totals / sizes).min(axis=1)
    return np.where(companions > 0, (other - own) / np.maximum(own, other), 0)


def mean_silhouette(X, labels):
    return silhouettes(X, labels).mean()


def choose_n_clusters(frame, candidates):
    X = standardized(frame)
    scores = [mean_silhouette(X, clear_clusters(X, count, "ward")) for count in candidates]
    assume((np.diff(sorted(scores))[-1:] > 1e-4).all())
    return candidates[np.argmax(scores)]


def chosen(
    frame,
    candidates,
    clustered=standardized,
    scored=standardized,
    method="ward",
    score=mean_silhouette,
):
    X, measured = clustered(frame), scored(frame)
    return max(candidates, key=lambda count: score(measured, cluster(X, count, method)))


@sealed_mistake("choose_n_clusters")
def chosen_on_raw_values(**case):
    """You cluster and score the raw values, so the column with the largest numbers decides
    alone."""
    return chosen(**case, clustered=raw, scored=raw)


@sealed_mistake("choose_n_clusters")
def silhouette_of_raw_values(**case):
    """You cluster the standardized rows, but compute the silhouette on the raw ones. It then
    judges the clusters by other distances than made them."""
    return chosen(**case, scored=raw)


@sealed_mistake("choose_n_clusters")
def chosen_after_min_max(**case):
    """You scale each column to the range 0 to 1. The lab standardizes, which gives other
    distances."""
    return chosen(**case, clustered=to_unit_range, scored=to_unit_range)


@sealed_mistake("choose_n_clusters")
def chosen_with_kmeans(**case):
    """You score the clusters of k-means. The task asks about those of Ward's method."""
    return chosen(**case, method="kmeans")


@sealed_mistake("choose_n_clusters")
def stops_at_first_drop(frame, candidates):
    """You stop as soon as the silhouette falls. It can rise again, so try every candidate."""
    X = standardized(frame)
    scores = [mean_silhouette(X, cluster(X, count, "ward")) for count in candidates]
    return candidates[np.argmax(np.diff([*scores, -np.inf]) < 0)]


@sealed_mistake("choose_n_clusters")
def whole_range(frame, candidates):
    """You try every number from the smallest candidate to the largest. Try only those listed."""
    return chosen(frame, range(min(candidates), max(candidates) + 1))


@sealed_mistake("choose_n_clusters", minor=True)
def rounded_silhouettes(**case):
    """You round the silhouettes before comparing them, so a close second can win."""
    return chosen(**case, score=lambda X, labels: round(mean_silhouette(X, labels), 2))


@sealed_mistake("choose_n_clusters")
def clusters_weigh_equally(**case):
    """You average within each cluster first, so a small cluster counts as much as a large one. The
    score is the mean over all rows."""

    def score(X, labels):
        return np.average(silhouettes(X, labels), weights=1 / np.bincount(labels)[labels])

    return chosen(**case, score=score)


@sealed_mistake("choose_n_clusters")
def squared_distances(**case):
    """Your silhouette uses squared distances. It should use the Euclidean distances themselves."""
    return chosen(**case, score=lambda X, labels: silhouettes(X, labels, "sqeuclidean").mean())
