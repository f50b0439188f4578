"""Checks of a clustering's measures, against SciPy's distances and scikit-learn's silhouette."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, assume, lazy, sealed, task

from ._data import HAND_SIZE
from ._groups import NUMBERS, WORDS, blobs, named

distance = lazy("scipy.spatial.distance")
metrics = lazy("sklearn.metrics")

SIZES = (4, 4, 5, 5, 7, 9, 16, 60)
EDGE_SIZES = (5, 11)


def clustered(
    rng: Rng, n: int, count: int = 0, columns: int = 0, names: Sequence[Any] = (0, 1, 2, 4, 7)
) -> Inputs:
    """Return rows in eighths, whose squares are exact however a distance is computed."""
    typical = 2 if n < HAND_SIZE else 3 if n < 12 else 5
    X, groups = blobs(rng, n, count or typical, columns)
    X = (8 * X).round() / 8
    assume(len(np.unique(X, axis=0)) == n and (count or n < 7 or np.bincount(groups).min() > 1))
    return {"X": X, "labels": named(rng, groups, names)}


def words(rng: Rng, n: int) -> Inputs:
    """the labels are strings"""
    return clustered(rng, n, names=("b", "bee", "beetle") if n > HAND_SIZE else WORDS)


def signed(rng: Rng, n: int) -> Inputs:
    """the labels have gaps, and one is −1"""
    case = clustered(rng, n, names=NUMBERS)
    assume(np.sum(case["labels"] == -1) > 1)
    return case


def whole(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    case = clustered(rng, n)
    return case | {"X": (case["X"] * (8 if n > HAND_SIZE else 1)).astype(int)}


def tiny(rng: Rng, n: int) -> Inputs:
    """the values are tiny"""
    case = clustered(rng, n)
    return case | {"X": case["X"] / 2 ** (40 if n > HAND_SIZE else 20)}


def huge(rng: Rng, n: int) -> Inputs:
    """the values are huge"""
    case = clustered(rng, n)
    return case | {"X": case["X"] * 2**40}


def one_column(rng: Rng, n: int) -> Inputs:
    """there is one column"""
    return clustered(rng, n, columns=1)


def square(rng: Rng, n: int) -> Inputs:
    """there are as many rows as columns"""
    return clustered(rng, n, columns=n)


def loners(rng: Rng, n: int) -> Inputs:
    """some clusters have a single row"""
    return clustered(rng, n, count=n - 1 if n <= HAND_SIZE else n // 2 + 1, names=range(n))


def twins(rng: Rng, n: int) -> Inputs:
    """a cluster has equal rows"""
    X, labels = clustered(rng, n).values()
    own = np.flatnonzero(labels == labels[0])
    assume(len(own) == 2 if n <= HAND_SIZE else len(own) > 2)
    X[own[1]] = X[0]
    return {"X": X, "labels": labels}


def split_twins(rng: Rng, n: int) -> Inputs:
    """equal rows lie in different clusters"""
    X, labels = clustered(rng, n).values()
    alone = n <= HAND_SIZE  # then b is 0
    assume(np.sum(labels == labels[0]) > 1 and labels[0] != labels[1])
    assume(not alone or np.sum(labels == labels[1]) == 1)
    X[1] = X[0]
    return {"X": X, "labels": labels}


EDGES = [words, signed, whole, tiny, huge, one_column, square, loners, twins, split_twins]


def pairs(X: Array, labels: Array, metric: str = "euclidean") -> tuple[Array, Array]:
    """Return the distances within the clusters, and those across them."""
    apart = distance.pdist(np.unique(labels, return_inverse=True)[1][:, None]) > 0
    lengths = distance.pdist(X, metric)
    return lengths[~apart], lengths[apart]


def parts(X: Array, labels: Array) -> list[Array]:
    return [X[labels == label] for label in np.unique(labels)]


@task(
    inputs=clustered,
    edges=EDGES,
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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


@intracluster_distance.mistake
def manhattan_within(X: Array, labels: Array) -> float:
    """You add up the sizes of the differences, which is the Manhattan distance. Here distances
    are Euclidean."""
    return pairs(X, labels, "cityblock")[0].mean()


@intracluster_distance.mistake
def sum_within(X: Array, labels: Array) -> float:
    """You add up the distances and never divide by the number of pairs."""
    return pairs(X, labels)[0].sum()


@task(
    inputs=clustered,
    edges=EDGES,
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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


def tables(X: Array, labels: Array) -> list[Array]:
    """Return the distances across each pair of clusters."""
    clusters = parts(X, labels)
    return [distance.cdist(A, B) for i, A in enumerate(clusters) for B in clusters[:i]]


@intercluster_distance.mistake
def mean_over_cluster_pairs(X: Array, labels: Array) -> float:
    """You average each pair of clusters and then those means, so small clusters count for more.
    All pairs of rows are pooled into one mean."""
    return np.mean([table.mean() for table in tables(X, labels)])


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


@intercluster_distance.mistake
def manhattan_across(X: Array, labels: Array) -> float:
    """You add up the sizes of the differences, which is the Manhattan distance. Here distances
    are Euclidean."""
    return pairs(X, labels, "cityblock")[1].mean()


@task(
    inputs=clustered,
    edges=EDGES,
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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


@task(
    inputs=clustered,
    edges=EDGES,
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
    formula=r"S = \frac{1}{n} \sum_i s_i",
    hints=[
        "One number for the whole clustering: how well is a row placed, on average?",
        "You have already written the hard part: one task may call another.",
        "Take the plain mean of all n silhouettes, with the zeros and the negative ones.",
    ],
)
def silhouette_score(X: Array, labels: Array) -> float:
    return silhouette_samples(X, labels).mean()


def in_both_silhouettes(model: Callable[[], Any]) -> None:
    silhouette_samples.mistake(model)
    silhouette_score.mistake(model)


@in_both_silhouettes
@sealed
def b_over_all_other_clusters() -> Any:
    """Your b is the mean distance to all rows outside the cluster. It should be that to the
    nearest other cluster: far clusters would make any row look well placed."""


@in_both_silhouettes
@sealed
def b_averaged_over_clusters() -> Any:
    """Your b averages the mean distances to the other clusters. It should be the smallest of
    them, since only the nearest cluster competes for the row."""


@in_both_silhouettes
@sealed
def b_from_farthest_cluster() -> Any:
    """Your b is the mean distance to the farthest cluster. It is the nearest other cluster that
    competes for the row."""


@in_both_silhouettes
@sealed
def b_from_nearest_row() -> Any:
    """Your b is the distance to the nearest row of another cluster. It should be the mean
    distance to all the rows of a cluster."""


@in_both_silhouettes
@sealed
def a_counts_the_row_itself() -> Any:
    """Your a counts the row's distance of 0 to itself, so it comes out too small. A cluster of m
    rows has m − 1 others."""


@in_both_silhouettes
@sealed
def a_skips_equal_rows() -> Any:
    """Your a leaves out every distance of 0. Only the row itself is left out: an equal row is
    still another row."""


@in_both_silhouettes
@sealed
def lone_row_scores_one() -> Any:
    """A row that is alone in its cluster scores 1 with you, as its a is 0. It should score 0, or
    cutting the data into single rows would look perfect."""


@in_both_silhouettes
@sealed
def divided_by_b() -> Any:
    """You always divide by b. Dividing by the larger of a and b keeps a badly placed row from
    falling below −1."""


@in_both_silhouettes
@sealed
def squared_distances() -> Any:
    """You average squared distances. Each needs its root first."""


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


@silhouette_samples.mistake
def negative_values_clipped(right: Array) -> Array:
    """You never go below 0. A negative silhouette shows that a row is nearer to another cluster
    than to its own."""
    return np.maximum(right, 0)


@silhouette_score.mistake
def mean_of_clusters(X: Array, labels: Array) -> float:
    """You average each cluster and then the clusters, so the rows of a small cluster count for
    more. Every row counts alike."""
    return np.mean([part.mean() for part in parts(silhouette_samples(X, labels), labels)])


@silhouette_score.mistake
def lone_rows_left_out(labels: Array, right: float) -> float:
    """You leave the rows that are alone in their cluster out of the mean. They count, with 0."""
    sizes = np.unique(labels, return_counts=True)[1]
    return right * len(labels) / sizes[sizes > 1].sum()


@silhouette_score.mistake
def negative_rows_count_as_zero(X: Array, labels: Array) -> float:
    """You count negative silhouettes as 0. Badly placed rows should pull the score down."""
    return np.maximum(silhouette_samples(X, labels), 0).mean()


@silhouette_score.mistake
def median_silhouette(X: Array, labels: Array) -> float:
    """You take the median of the silhouettes, which overlooks a few badly placed rows. The score
    is their mean."""
    return np.median(silhouette_samples(X, labels))


@silhouette_score.mistake
def from_pooled_distances(X: Array, labels: Array) -> float:
    """You apply the formula once, to the mean intracluster and intercluster distances. Each row
    has its own a and b, and the score is the mean of the rows' silhouettes."""
    a, b = intracluster_distance(X, labels), intercluster_distance(X, labels)
    return (b - a) / max(a, b)
