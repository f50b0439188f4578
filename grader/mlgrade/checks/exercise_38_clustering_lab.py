"""Checks of the clustering lab. Whatever clusters the rows is sealed."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Cases, Dataset, Inputs, Numbers, Parameter, Rng, assume, sealed, task

from ._labs import as_frame, draw_groups, rearranged


def customers(rng: Rng, n: int, groups: int, spread: float, columns: int) -> Array:
    """Return rows around some centres, in columns with unrelated units and tails."""
    X = rng.normal(size=(groups, columns))[rng.permutation(n) % groups]
    X += rng.normal(0, spread, (n, columns))
    X[:, 0] = np.exp(X[:, 0] / 2)
    return ((X + 4) * rng.permutation([2, 900, 40, 8])[:columns]).round(3)


def segments(
    rng: Rng, n: int, method: str = "ward", n_clusters: int = 4, spread: float = 1, columns: int = 3
) -> Inputs:
    X = customers(rng, n, n_clusters, spread, columns)
    X[-1] = X[0]  # a repeated row needs a label too
    return {"frame": X, "n_clusters": n_clusters, "method": method}


def framed(frame: Any, n_clusters: int) -> Inputs:
    """Turn an array, which can be varied, into the DataFrame that the task takes."""
    assume(np.ptp(np.array(frame), axis=0).all() and n_clusters <= len(np.unique(frame, axis=0)))
    return {"frame": as_frame(frame.T)} if isinstance(frame, np.ndarray) else {}


def untidy(rng: Rng, n: int, method: str) -> Inputs:
    """one column holds only the integers 0 and 1, and the index is shuffled"""
    case = segments(rng, n, method, spread=0.3)
    first, *others = case["frame"].T
    frame = as_frame([(first > np.quantile(first, 0.7)).astype(int), *others])
    return case | {"frame": rearranged(rng, frame)}


KMEANS: Inputs = {"method": "kmeans", "n_clusters": 7, "when": "k-means has many local minima"}


@task(
    inputs=[
        Cases(segments, 6, n_clusters=2, spread=0.2, columns=2, shows="not_standardized"),
        segments,
        Cases(segments, 40, n_clusters=5, shows="complete_linkage"),
        Cases(segments, 60, method="kmeans", n_clusters=6, shows="single_start"),
    ],
    sizes=[25],
    edges=[
        Cases(untidy, 19, method="ward", shows="indicators_not_scaled"),
        Cases(untidy, 12, method="kmeans", shows="integer_columns_left_out"),
        Cases(segments, 70, **KMEANS, shows="fewer_starts more_starts"),
    ],
    vary={
        "frame": Numbers(tiny=1e-13, huge=1),
        "n_clusters": Parameter(1, the_number_of_distinct_rows=lambda frame: len(frame) - 1),
    },
    vary_sizes=[20],
    only=["integers", "mixed_scales", "fractions", "scaled", "one_column", "repeated_columns"],
    prepare=framed,
    hints=[
        "Distances add up all the columns, so put them on one scale before you cluster.",
        "Both of the library's clusterers are told the number of clusters, and can fit and return "
        "the labels in one step. k-means also needs its number of starts and its seed.",
        "Standardize the whole frame, build the model that the method names, fit it on the "
        "standardized rows and return its labels.",
    ],
)
@sealed
def segment(frame: Any, n_clusters: int, method: str) -> Any:
    """The labels, under any numbering."""


@segment.picture
def clusters(ax: Any, answer: Any, frame: Any) -> None:
    shown = frame if frame.shape[1] > 1 else frame.assign(row=range(len(frame)))
    # Numbered by first appearance, so that equal clusterings look alike.
    numbering: dict[Any, int] = {}
    labels: Array = np.array([numbering.setdefault(label, len(numbering)) for label in answer])
    draw_groups(ax, shown.to_numpy()[:, :2], labels, "cluster", numbering.values())
    ax.set(xlabel=shown.columns[0], ylabel=shown.columns[1])


def choice(
    rng: Rng, n: int, candidates: Sequence[int] = (3, 4, 5), spread: float = 1, unit: float = 1
) -> Inputs:
    X = customers(rng, n, int(rng.integers(3, 6)), spread, columns=2)
    return {"frame": as_frame((X * [1, unit]).T), "candidates": list(candidates)}


def gaps(rng: Rng, n: int) -> Inputs:
    """the candidates are in no order, and leave out the best number of all"""
    frame = rearranged(rng, as_frame((10 * customers(rng, n, 4, 0.15, 3)).astype(int).T))
    # The first is far too many to win, so no winner can be had by counting on from it.
    return {"frame": frame, "candidates": [16, 2, 6, 3]}


def close(rng: Rng, n: int) -> Inputs:
    """all the silhouettes are low, and close to each other"""
    return {"frame": as_frame(rng.normal(size=(8, n)).round(3)), "candidates": [4, 5, 6]}


@task(
    inputs=[
        Cases(choice, 9, candidates=[2, 3, 4], spread=0.15, shows="chosen_on_raw_values"),
        Cases(
            choice,
            shows="silhouette_of_raw_values stops_at_first_drop clusters_weigh_equally "
            "squared_distances chosen_after_min_max chosen_with_kmeans",
        ),
    ],
    sizes=[22],
    edges=[
        Cases(gaps, 24, shows="whole_range"),
        Cases(close, 24, shows="rounded_silhouettes"),
        Cases(choice, 7, candidates=[2, 4], shows="position_plus_two", when="clusters are small"),
        Cases(choice, 6, candidates=[5], when="there is a single candidate"),
        Cases(choice, 14, unit=2**-46, shows="chosen_on_raw_values", when="one column is tiny"),
    ],
    vary={"frame": Dataset()},
    vary_sizes=(10, 16, 22),
    skip=["constant"],
    formula=r"s_i = \frac{b_i - a_i}{\max(a_i, b_i)}",
    hints=[
        "Try each number of clusters, and let the silhouette say how well the rows fit them.",
        "The silhouette must measure the same distances as the clustering: the standardized ones.",
        "Standardize once. For each candidate, cluster with Ward's method and compute the mean "
        "silhouette. Return the candidate with the highest.",
    ],
)
@sealed
def choose_n_clusters(frame: Any, candidates: list[int]) -> Any:
    """The best candidate, which has no equal."""


@choose_n_clusters.mistake
def position_of_candidate(candidates: list[int], right: int) -> int:
    """You return the position of the best candidate in the list, and not the candidate."""
    return candidates.index(right)


@choose_n_clusters.mistake
def position_plus_two(candidates: list[int], right: int) -> int:
    """You add 2 to the position of the best candidate. That is the candidate only if the list
    reads 2, 3, 4 and so on."""
    return candidates.index(right) + 2


@choose_n_clusters.mistake
def largest_candidate(candidates: list[int]) -> int:
    """You always return the largest candidate, as choosing by the inertia would: more clusters
    always lower it. The silhouette drops when a true group is split."""
    return max(candidates)
