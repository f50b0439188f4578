"""Checks of the clustering lab. Whatever clusters the rows is sealed."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, sealed, task

from ._labs import as_frame, draw_groups, rearranged, with_a_repeat


def customers(rng: Rng, n: int, groups: int, spread: float, k: int = 0) -> Any:
    """Return rows around some centres, in columns with unrelated units and tails."""
    k = k or (2 if n < 30 else int(rng.integers(3, 5)))
    X = rng.normal(size=(groups, k))[rng.permutation(n) % groups]
    X += rng.normal(0, spread, (n, k))
    X[:, 0] = np.exp(X[:, 0] / 2)
    return as_frame(rng, ((X + 4) * rng.permutation([2, 900, 40, 8])[:k]).round(3).T)


# By number of rows: the clusters, the method, and what the case exposes.
SEGMENTS = {
    6: (2, "ward", ["not_standardized"]),
    9: (3, "kmeans", ["not_standardized"]),
    25: (4, "ward", ["kmeans_for_ward", "average_linkage", "complete_linkage"]),
    60: (5, "ward", ["min_max_scaled", "single_linkage"]),
    90: (7, "kmeans", ["nine_starts", "ward_for_kmeans"]),
    120: (8, "kmeans", ["eleven_starts", "other_seed"]),
}


def segments(rng: Rng, n: int) -> Inputs:
    n_clusters, method, exposes = SEGMENTS[n]
    frame = with_a_repeat(customers(rng, n, n_clusters, spread=0.2 if n < 10 else 1))
    return {"frame": frame, "n_clusters": n_clusters, "method": method, "exposes": exposes}


def plain_segments(frame: Any, n_clusters: int = 3) -> Inputs:
    method = "ward" if len(frame) % 2 else "kmeans"
    return {"frame": frame, "n_clusters": n_clusters, "method": method, "exposes": []}


def untidy(rng: Rng, n: int) -> Inputs:
    """the values are integers and the index is shuffled"""
    frame = customers(rng, n, 4, 0.3, k=3)
    return plain_segments(rearranged(rng, (frame * 10).astype(int)), 4)


def mixed(rng: Rng, n: int) -> Inputs:
    """one column holds integers and the other floats"""
    frame = customers(rng, n, 4, 0.3) * 10
    first, exposes = frame.columns[0], ["integer_columns_left_out"]
    if n % 2:
        frame[first] = frame[first] > frame[first].quantile(0.7)
        exposes += ["indicators_not_scaled"]
    return plain_segments(frame.astype({first: int}), 4) | {"exposes": exposes}


def tiny(rng: Rng, n: int) -> Inputs:
    """the values of one column are tiny"""
    frame = customers(rng, n, 4, 0.3) * [1, 2.0**-50]
    return plain_segments(frame, 4) | {"exposes": ["not_standardized"]}


def narrow(rng: Rng, n: int) -> Inputs:
    """there is a single column or a single cluster"""
    return plain_segments(customers(rng, n, 3, 0.1, k=1 + n % 2), 1 if n % 2 else 3)


@task(
    inputs=segments,
    sizes=list(SEGMENTS),
    edges=[untidy, mixed, tiny, narrow],
    edge_sizes=(19, 20),
    hints=[
        "Distances add up all the columns, so put them on one scale before you cluster.",
        "Both of the library's clusterers are told the number of clusters, and can fit and return "
        "the labels in one step. k-means also needs its number of starts and its seed.",
        "Standardize the whole frame, build the model that the method names, fit it on the "
        "standardized rows and return its labels.",
    ],
)
@sealed
def segment(frame: Any, n_clusters: int, method: str, *, exposes: list[str]) -> Any:
    """The labels, under any numbering."""


@segment.picture
def clusters(ax: Any, answer: Any, frame: Any) -> None:
    shown = frame if frame.shape[1] > 1 else frame.assign(row=range(len(frame)))
    # Numbered by first appearance, so that equal clusterings look alike.
    numbering: dict[Any, int] = {}
    labels: Array = np.array([numbering.setdefault(label, len(numbering)) for label in answer])
    draw_groups(ax, shown.to_numpy()[:, :2], labels, "cluster", numbering.values())
    ax.set(xlabel=shown.columns[0], ylabel=shown.columns[1])


@segment.mistake
@sealed
def not_standardized(frame: Any, n_clusters: int, method: str) -> Any:
    """You cluster the raw values, so the column with the largest numbers decides alone."""


@segment.mistake
@sealed
def min_max_scaled(frame: Any, n_clusters: int, method: str) -> Any:
    """You scale each column to the range 0 to 1, where one extreme value squeezes all the others.
    The lab standardizes."""


@segment.mistake
@sealed
def integer_columns_left_out(frame: Any, n_clusters: int, method: str) -> Any:
    """You cluster on the float columns alone. A column of integers is a feature too."""


@segment.mistake
@sealed
def indicators_not_scaled() -> Any:
    """You leave a column of zeros and ones as it is, so it weighs less than the others. Every
    column is standardized."""


@segment.mistake
@sealed
def kmeans_for_ward(frame: Any, n_clusters: int, method: str) -> Any:
    """You run k-means whichever method is asked for. Ward's method never undoes a merge, so its
    clusters can differ."""


@segment.mistake
@sealed
def ward_for_kmeans(frame: Any, n_clusters: int, method: str) -> Any:
    """You run Ward's method whichever is asked for. k-means moves rows between its clusters, so
    they can differ."""


@segment.mistake
@sealed
def single_start(frame: Any, n_clusters: int, method: str) -> Any:
    """Your k-means starts only once, the library's default, and can stay in a poor local minimum.
    The lab keeps the best of 10 starts."""


@segment.mistake
@sealed
def other_seed(frame: Any, n_clusters: int, method: str) -> Any:
    """You seed k-means with 42, and other starts end in other local minima. The lab's seed is 0."""


@segment.mistake
@sealed
def average_linkage(frame: Any, n_clusters: int, method: str) -> Any:
    """You merge by the mean distance between two clusters. Ward's method merges those that add
    least to the inertia."""


@segment.mistake
@sealed
def complete_linkage(frame: Any, n_clusters: int, method: str) -> Any:
    """You merge by the farthest pair of rows. Ward's method merges the clusters that add least to
    the inertia."""


@segment.mistake
@sealed
def single_linkage(frame: Any, n_clusters: int, method: str) -> Any:
    """You merge by the nearest pair of rows, which strings clusters into chains. Ward's method
    merges those that add least to the inertia."""


# By number of rows, what a case exposes. Two mistakes on one case must differ from each other too.
CHOICES = {
    9: ["worst_silhouette"],
    14: ["chosen_on_raw_values", "silhouette_of_raw_values"],
    16: ["clusters_of_raw_values", "chosen_on_raw_values"],
    18: ["clusters_of_raw_values", "silhouette_of_raw_values"],
    20: ["stops_at_first_drop"],
    22: ["median_silhouette"],
    24: ["squared_distances"],
    30: ["chosen_with_average_linkage"],
    35: ["chosen_after_min_max"],
    45: ["chosen_with_kmeans"],
    60: ["calinski_harabasz"],
}


def choice(rng: Rng, n: int) -> Inputs:
    frame = customers(rng, n, int(rng.integers(3, 6)), spread=0.15 if n < 10 else 1)
    candidates = [2, 3, 4, 5] if n < 25 else [4, 5, 6]
    return {"frame": frame, "candidates": candidates, "exposes": CHOICES[n]}


def gaps(rng: Rng, n: int) -> Inputs:
    """the candidates are in no order, and leave out the best number of all"""
    frame = rearranged(rng, (customers(rng, n, 4, 0.15, k=3) * 10).astype(int))
    # The first is far too many to win, so no winner can be had by counting on from it.
    return {"frame": frame, "candidates": [16, 2, 6, 3], "exposes": ["whole_range"]}


def close(rng: Rng, n: int) -> Inputs:
    """all the silhouettes are low, and close to each other"""
    frame = as_frame(rng, rng.normal(size=(8, n)).round(3))
    return {"frame": frame, "candidates": [4, 5, 6, 7], "exposes": ["rounded_silhouettes"]}


def only(rng: Rng, n: int) -> Inputs:
    """there is a single candidate"""
    return {"frame": customers(rng, 6, 2, 0.2), "candidates": [5], "exposes": []}


@task(
    inputs=choice,
    sizes=list(CHOICES),
    edges=[gaps, close, only],
    edge_sizes=(24,),
    formula=r"s_i = \frac{b_i - a_i}{\max(a_i, b_i)}",
    hints=[
        "Try each number of clusters, and let the silhouette say how well the rows fit them.",
        "The silhouette must measure the same distances as the clustering: the standardized ones.",
        "Standardize once. For each candidate, cluster with Ward's method and compute the mean "
        "silhouette. Return the candidate with the highest.",
    ],
)
@sealed
def choose_n_clusters(frame: Any, candidates: list[int], *, exposes: list[str]) -> Any:
    """The best candidate, which has no equal."""


@choose_n_clusters.mistake
def position_of_candidate(candidates: list[int], right: int) -> int:
    """You return the position of the best candidate in the list, and not the candidate."""
    return candidates.index(right)


@choose_n_clusters.mistake
@sealed
def largest_candidate(frame: Any, candidates: list[int]) -> Any:
    """You always return the largest candidate, as choosing by the inertia would: more clusters
    always lower it. The silhouette drops when a true group is split."""


@choose_n_clusters.mistake
@sealed
def worst_silhouette(frame: Any, candidates: list[int]) -> Any:
    """You pick the lowest silhouette. It is a score and not an error: higher is better."""


@choose_n_clusters.mistake
@sealed
def chosen_on_raw_values(frame: Any, candidates: list[int]) -> Any:
    """You cluster and score the raw values, so the column with the largest numbers decides
    alone."""


@choose_n_clusters.mistake
@sealed
def silhouette_of_raw_values(frame: Any, candidates: list[int]) -> Any:
    """You cluster the standardized rows, but compute the silhouette on the raw ones. It then
    judges the clusters by other distances than made them."""


@choose_n_clusters.mistake
@sealed
def clusters_of_raw_values(frame: Any, candidates: list[int]) -> Any:
    """Your silhouette uses the standardized rows, but your clusters come from the raw ones."""


@choose_n_clusters.mistake
@sealed
def chosen_after_min_max(frame: Any, candidates: list[int]) -> Any:
    """You scale each column to the range 0 to 1. The lab standardizes, which gives other
    distances."""


@choose_n_clusters.mistake
@sealed
def chosen_with_kmeans(frame: Any, candidates: list[int]) -> Any:
    """You score the clusters of k-means. The task asks about those of Ward's method."""


@choose_n_clusters.mistake
@sealed
def chosen_with_average_linkage(frame: Any, candidates: list[int]) -> Any:
    """You score the clusters of average linkage. The task asks about those of Ward's method."""


@choose_n_clusters.mistake
@sealed
def stops_at_first_drop(frame: Any, candidates: list[int]) -> Any:
    """You stop as soon as the silhouette falls. It can rise again, so try every candidate."""


@choose_n_clusters.mistake
@sealed
def whole_range(frame: Any, candidates: list[int]) -> Any:
    """You try every number from the smallest candidate to the largest. Try only those listed."""


@choose_n_clusters.mistake
@sealed
def rounded_silhouettes(frame: Any, candidates: list[int]) -> Any:
    """You round the silhouettes before comparing them, so a close second can win."""


@choose_n_clusters.mistake
@sealed
def median_silhouette(frame: Any, candidates: list[int]) -> Any:
    """You compare the medians of the rows' silhouettes. The score is their mean."""


@choose_n_clusters.mistake
@sealed
def squared_distances(frame: Any, candidates: list[int]) -> Any:
    """Your silhouette uses squared distances. It should use the Euclidean distances themselves."""


@choose_n_clusters.mistake
@sealed
def calinski_harabasz(frame: Any, candidates: list[int]) -> Any:
    """You choose by the Calinski-Harabasz index, a ratio of variances, not by the silhouette."""
