"""Checks of a clustering's measures, against SciPy's distances and scikit-learn's silhouette."""

from functools import partial
from itertools import combinations

import numpy as np

from mlgrade import Array, Cases, Inputs, Labels, Numbers, Rng, assume, lazy, task

from ._groups import blobs

distance = lazy("scipy.spatial.distance")
metrics = lazy("sklearn.metrics")


def clustered(rng: Rng, n: int, count: int = 0, fewest: int = 2) -> Inputs:
    X, labels = blobs(rng, n, count or min(2 + n // 7, 5))
    X = (8 * X).round() / 8
    assume(np.bincount(labels).min() >= fewest and len(np.unique(X, axis=0)) == n)
    return {"X": X, "labels": labels}


def single_rows(rng: Rng, n: int) -> Inputs:
    """some clusters have a single row"""
    return clustered(rng, n, count=n // 2 + 1, fewest=1)


def far_out(rng: Rng, n: int) -> Inputs:
    """the values of X are huge and close together"""
    X, labels = clustered(rng, n).values()
    return {"X": X + 2**20, "labels": labels}


def equal_cluster(rng: Rng, n: int) -> Inputs:
    """all rows of a cluster are equal"""
    X, labels = clustered(rng, n).values()
    X[labels == 0] = X[labels == 0][0]
    return {"X": X, "labels": labels}


def shared_row(rng: Rng, n: int) -> Inputs:
    """a row equals all the rows of another cluster"""
    X, labels = clustered(rng, n).values()
    X[labels == 0] = X[labels == 1][0]
    return {"X": X, "labels": labels}


def border(rng: Rng, n: int) -> Inputs:
    """a row is as near to another cluster as to its own"""
    return {"X": np.c_[[0.0, 2, 4]] + rng.integers(9), "labels": np.array([0, 0, 1])}


def parts(X: Array, labels: Array) -> list[Array]:
    return [X[labels == label] for label in np.unique(labels)]


def allowed(X: Array, labels: Array) -> Inputs:
    """There are 2 to n − 1 clusters, and no two of them lie on one and the same point.

    The rows keep 24 bits, so that ‖a‖² + ‖b‖² − 2·a·b is exact too.
    """
    step = 2.0 ** (np.frexp(np.abs(X).max())[1] - 24)
    short = (X / step).round() * step
    clusters = parts(short, labels)
    points = [tuple(rows[0]) for rows in clusters if (rows == rows[0]).all()]
    assume(2 <= len(clusters) < len(X) and len(set(points)) == len(points))
    return {} if np.array_equal(X, short) else {"X": short}


measure = partial(
    task,
    inputs=clustered,
    sizes=(4, 5, 5, 7, 9, 16, 60),
    edges=[Cases(single_rows, 3, 5, 9, 24), Cases(far_out, 9), equal_cluster, shared_row, border],
    edge_sizes=(5, 9),
    vary={"X": Numbers(tiny=1e-12, huge=1e12), "labels": Labels("rows")},
    vary_sizes=(5, 9),
    skip=["one_row", "two_rows", "one_class", "partly_tiny"],
    longest={"rows": 130},
    prepare=allowed,
)


def pairs(X: Array, labels: Array, metric: str = "euclidean") -> tuple[Array, Array]:
    """Return the distances within the clusters, and those across them."""
    apart = distance.pdist(np.unique(labels, return_inverse=True)[1][:, None]) > 0
    lengths = distance.pdist(X, metric)
    return lengths[~apart], lengths[apart]


@measure(
    formula=r"\operatorname{mean} \{ \lVert x_i - x_j \rVert : i < j,\ \ell_i = \ell_j \}",
    hints=[
        "Imagine one long list of all the pairs of rows that share a cluster.",
        "Leave out a row paired with itself by its position. A distance of 0 may also belong to "
        "two different rows.",
        "Go through all pairs of different rows. Where the labels agree, add the distance to one "
        "total and count the pair. Divide once, at the end.",
    ],
)
def intracluster_distance(X: Array, labels: Array) -> float:
    return pairs(X, labels)[0].mean()


@intracluster_distance.mistake
def mean_of_cluster_means(X: Array, labels: Array) -> float:
    """You average each cluster and then the clusters, so a pair in a small cluster counts for
    more. All pairs are pooled into one mean."""
    return np.mean([distance.pdist(part).mean() for part in parts(X, labels) if len(part) > 1])


@intracluster_distance.mistake
def paired_with_itself(X: Array, labels: Array) -> float:
    """You also pair each row with itself. Those distances of 0 pull the mean down."""
    within = pairs(X, labels)[0]
    return within.sum() / (len(within) + len(X) / 2)


@intracluster_distance.mistake
def equal_rows_skipped(X: Array, labels: Array) -> float:
    """You leave out every distance of 0. Two different rows with equal values are still a pair."""
    within = pairs(X, labels)[0]
    return float(within.sum()) / int(np.count_nonzero(within))


@intracluster_distance.mistake
def distances_to_the_mean(X: Array, labels: Array) -> float:
    """You measure from each row to its cluster's mean. The task is about pairs of rows."""
    return np.mean(np.vstack([distance.cdist(part, [part.mean(0)]) for part in parts(X, labels)]))


@intracluster_distance.mistake
def squared_within(X: Array, labels: Array) -> float:
    """You average squared distances. Each needs its root first."""
    return pairs(X, labels, "sqeuclidean")[0].mean()


@measure(
    formula=r"\operatorname{mean} \{ \lVert x_i - x_j \rVert : i < j,\ \ell_i \ne \ell_j \}",
    hints=[
        "These are exactly the pairs that the intracluster distance leaves out.",
        "It does not matter which two clusters a pair comes from, only that they differ.",
        "Go through all pairs of rows. Where the labels differ, add the distance to one total and "
        "count the pair. Divide once, at the end.",
    ],
)
def intercluster_distance(X: Array, labels: Array) -> float:
    return pairs(X, labels)[1].mean()


@intercluster_distance.mistake
def mean_over_cluster_pairs(X: Array, labels: Array) -> float:
    """You average each pair of clusters and then those means, so small clusters count for more.
    All pairs of rows are pooled into one mean."""
    return np.mean([distance.cdist(A, B).mean() for A, B in combinations(parts(X, labels), 2)])


@intercluster_distance.mistake
def mean_over_rows(X: Array, labels: Array) -> float:
    """You average for each row and then over the rows. A row of a small cluster has more pairs
    than one of a large cluster, and every pair should count alike."""
    return np.ma.array(distance.cdist(X, X), mask=labels[:, None] == labels).mean(axis=1).mean()


@intercluster_distance.mistake
def distances_between_means(X: Array, labels: Array) -> float:
    """You measure between the clusters' means. The task is about pairs of rows."""
    return distance.pdist([part.mean(axis=0) for part in parts(X, labels)]).mean()


@intercluster_distance.mistake
def all_pairs(X: Array) -> float:
    """You average over all pairs of rows, also those within a cluster."""
    return distance.pdist(X).mean()


@intercluster_distance.mistake
def zero_distances_skipped(X: Array, labels: Array) -> float:
    """You leave out every distance of 0. Equal rows in different clusters are still a pair."""
    across = pairs(X, labels)[1]
    return across[across > 0].mean()


@intercluster_distance.mistake
def squared_across(X: Array, labels: Array) -> float:
    """You average squared distances. Each needs its root first."""
    return pairs(X, labels, "sqeuclidean")[1].mean()


@measure(
    formula=r"s_i = \frac{b_i - a_i}{\max(a_i, b_i)}",
    hints=[
        "For each row, compare its own cluster with the best one that it could move to.",
        "Both a and b are mean distances to a cluster. For a, the row itself does not count; for "
        "b, there is one mean per other cluster, and the smallest wins.",
        "Compute all distances once. For each row, give 0 if it is alone. Otherwise average its "
        "distances cluster by cluster, pick out a and b, and apply the formula.",
    ],
)
def silhouette_samples(X: Array, labels: Array) -> Array:
    return metrics.silhouette_samples(distance.cdist(X, X), labels, metric="precomputed")


@silhouette_samples.mistake
def lone_row_undefined(labels: Array, right: Array) -> Array:
    """For a row that is alone in its cluster you take a mean over no rows. Such a row scores 0."""
    if np.unique(labels, return_counts=True)[1].min() == 1:
        raise ZeroDivisionError
    return right


@silhouette_samples.mistake
def ordered_by_cluster(labels: Array, right: Array) -> Array:
    """Your silhouettes come cluster by cluster. They should be in the order of the rows."""
    return right[np.argsort(labels, kind="stable")]


@measure(
    longest={"rows": 210},
    formula=r"S = \frac{1}{n} \sum_i s_i",
    hints=[
        "One number for the whole clustering: how well is a row placed, on average?",
        "You have already written the hard part: one task may call another.",
        "Take the plain mean of all n silhouettes, with the zeros and the negative ones.",
    ],
)
def silhouette_score(X: Array, labels: Array) -> float:
    return silhouette_samples(X, labels).mean()


@silhouette_score.mistake
def lone_rows_left_out(labels: Array, right: float) -> float:
    """You leave the rows that are alone in their cluster out of the mean. They count, with 0."""
    sizes = np.unique(labels, return_counts=True)[1]
    return right * len(labels) / sizes[sizes > 1].sum()


@silhouette_score.mistake
def from_pooled_distances(X: Array, labels: Array) -> float:
    """You apply the formula once, to the mean intracluster and intercluster distances. Each row
    has its own a and b, and the score is the mean of the rows' silhouettes."""
    a, b = intracluster_distance(X, labels), intercluster_distance(X, labels)
    return (b - a) / max(a, b)
