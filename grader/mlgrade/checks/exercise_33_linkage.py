"""Checks of hierarchical clustering, against SciPy's."""

from collections.abc import Callable
from itertools import combinations
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Clustering,
    Inputs,
    Numbers,
    Parameter,
    Rng,
    Wrong,
    assume,
    lazy,
    matches,
    numbers,
    task,
)

from ._data import integers
from ._groups import blobs

distance = lazy("scipy.spatial.distance")
hierarchy = lazy("scipy.cluster.hierarchy")

FORMULAS = {
    "single": r"\min_{a \in A,\ b \in B} \lVert a - b \rVert",
    "complete": r"\max_{a \in A,\ b \in B} \lVert a - b \rVert",
    "average": r"\frac{1}{n_A n_B} \sum_{a \in A} \sum_{b \in B} \lVert a - b \rVert",
    "ward": r"\sqrt{\frac{2 n_A n_B}{n_A + n_B}} \, \lVert \bar{a} - \bar{b} \rVert",
}


def formula(method: str) -> str:
    return rf"d_{{\mathrm{{{method}}}}}(A, B) = {FORMULAS[method]}"


def for_each_method(generator: Callable[..., Inputs]) -> list[Cases]:
    return [Cases(generator, method=method) for method in FORMULAS]


def clusters(rng: Rng, n: int, method: str) -> Inputs:
    X, groups = blobs(rng, n, 2)
    A, B = X[groups == 0], X[groups == 1]
    assume(len(np.unique(X, axis=0)) == n and len(A) != len(B) and min(len(A), len(B)) > n // 5)
    return {"A": A, "B": B, "method": method}


def single_rows(rng: Rng, n: int, method: str) -> Inputs:
    """each cluster is a single row"""
    return {"A": integers(rng, 1, 2) / 2, "B": integers(rng, 1, 2) / 2, "method": method}


def same_rows(rng: Rng, n: int, method: str) -> Inputs:
    """both clusters have the same rows"""
    A = integers(rng, 2, 2) * 1.0
    return {"A": A, "B": A, "method": method}


def points(rng: Rng, n: int, method: str) -> Inputs:
    X = blobs(rng, n, 2)[0]
    assume(len(np.unique(distance.pdist(X))) == n * (n - 1) // 2)
    return {"X": X, "method": method}


def tied(rng: Rng, n: int, method: str) -> Inputs:
    """several pairs are equally close"""
    grid = rng.permutation(list(np.ndindex(3, n // 2)))[:n] + integers(rng, 2)
    return {"X": grid.astype(float), "method": method}


def scatter(rows: Array) -> float:
    """Return the sum of the squared distances to the mean, found from those between the rows."""
    return distance.pdist(rows, "sqeuclidean").sum() / len(rows)


def between(A: Array, B: Array, method: str, metric: str = "euclidean") -> float:
    if method == "ward":
        growth = scatter(np.r_[A, B]) - scatter(A) - scatter(B)
        return np.sqrt(2 * max(growth, 0)) if of_means(A, B) else 0.0
    table = distance.cdist(A, B, metric)
    return np.quantile(table, int(method == "complete")) if method != "average" else table.mean()


def of_means(A: Array, B: Array) -> float:
    return distance.euclidean(A.mean(axis=0), B.mean(axis=0))


@task(
    inputs=for_each_method(clusters),
    sizes=(3, 5, 9, 22),
    edges=[*for_each_method(single_rows), *for_each_method(same_rows)],
    edge_sizes=[3],
    vary={
        "A": Numbers("rows columns", tiny=1e-7, huge=1e12),
        "B": Numbers("others columns", tiny=1e-7, huge=1e12),
    },
    vary_sizes=(5, 9),
    skip=["reversed"],
    longest={"rows": 300, "others": 300, "columns": 40},
    formula=formula,
    hints=[
        "Three of the methods sum up the same table: every row of A against every row of B.",
        "Ward's method needs no such table, only the two mean rows and the two sizes.",
        "For Ward, multiply the distance of the means by the root of the size factor. Otherwise "
        "compute all nA · nB distances, and take their minimum, maximum or mean.",
    ],
)
def cluster_distance(A: Array, B: Array, method: str) -> float:
    return between(A, B, method)


@cluster_distance.mistake
def squared_distances(A: Array, B: Array, method: str, right: float) -> float:
    """You use the squared distances between rows. Each needs its root."""
    return right if method == "ward" else between(A, B, method, "sqeuclidean")


@cluster_distance.mistake
def average_as_distance_of_means(A: Array, B: Array, method: str, right: float) -> float:
    """For "average" you return the distance between the means. The mean of all the distances is
    larger, since it also reflects how spread out the clusters are."""
    return of_means(A, B) if method == "average" else right


@cluster_distance.mistake
def ward_without_sizes(A: Array, B: Array, method: str, right: float) -> float:
    """For "ward" you return the plain distance of the means. The factor for the sizes is missing,
    which makes large clusters slow to merge."""
    return of_means(A, B) if method == "ward" else right


@cluster_distance.mistake
def ward_without_two(method: str, right: float) -> float:
    """You leave out the 2 under the root for "ward". With it, two single rows are at their
    ordinary distance."""
    return right / np.sqrt(2) if method == "ward" else right


@cluster_distance.mistake
def ward_factor_without_root(A: Array, B: Array, method: str, right: float) -> float:
    """You multiply by the factor for the sizes, and not by its root, for "ward"."""
    return right**2 / of_means(A, B) if method == "ward" else right


@cluster_distance.mistake
def ward_factor_rounded_down(A: Array, B: Array, method: str, right: float) -> float:
    """You cut off the fraction of the factor for the sizes for "ward", as // does."""
    factor = 2 * len(A) * len(B) / (len(A) + len(B))
    return right * np.sqrt(int(factor) / factor) if method == "ward" else right


@task(
    inputs=for_each_method(points),
    sizes=(3, 5, 8, 18),
    edges=for_each_method(tied),
    edge_sizes=(4, 9),
    vary={"X": Numbers(tiny=1e-7, huge=1e12)},
    vary_sizes=(4, 7),
    skip=["one_row", "few_values"],
    longest={"columns": 20},
    formula=formula,
    hints=[
        "Keep merging the two closest clusters, and write down each merge.",
        "Keep the current clusters by id, each with its rows. A merged cluster gets a new id, and "
        "the ids of its two parts are never used again.",
        "Repeat n − 1 times: find the pair with the smallest cluster distance, record its ids, "
        "distance and joint size, remove both, and add their union under the next id.",
    ],
)
def linkage(X: Array, method: str) -> Array:
    return hierarchy.linkage(distance.pdist(X), method)


def same_merges(table: Array, other: Array) -> bool:
    return matches(*(np.c_[np.sort(Z[:, :2]), Z[:, 2:]] for Z in (table, other)))


@linkage.judge
def merges_the_closest(answer: Any, X: Array, method: str, right: Array) -> None:
    """Accept SciPy's table, or another in which no merge passes over a closer pair."""
    Z, n = numbers(answer, right.shape), len(X)
    if same_merges(right, Z):
        return
    rows, merged_at = list(X[:, None]), {}
    for step, (*ids, height, size) in enumerate(Z.tolist()):
        for number in ids:
            if number not in range(len(rows)) or number in merged_at:
                raise Wrong(f"Merge {step} uses the id {number:g}, which is not free to merge.")
            merged_at[number] = step
        A, B = (rows[int(number)] for number in ids)
        rows.append(np.r_[A, B])
        if size != len(rows[-1]):
            raise Wrong(f"Merge {step} makes a cluster of {len(rows[-1])} rows, not {size:g}.")
        if not matches(due := between(A, B, method), height):
            raise Wrong(f"The clusters of merge {step} are {due:.7g} apart, not {height:.7g}.")
    for a, b in combinations(range(2 * n - 2), 2):
        for step in range(max(b - n + 1, 0), min(merged_at[a], merged_at[b]) + 1):
            if between(rows[a], rows[b], method) * (1 + 2e-6) + 1e-9 < Z[step, 2]:
                raise Wrong(f"At merge {step}, the clusters {a} and {b} are closer than your pair.")


def has_ties(X: Array) -> bool:
    gaps = np.sort(distance.pdist(X))
    return bool(np.any(np.diff(gaps) <= 1e-9 * gaps[-1])) or np.array_equal(X, X.round())


def is_this_table(answer: Any, X: Array, right: Array) -> None:
    """Let the ids come in either order, and let inputs that may have ties go any way."""
    if not (same_merges(right, numbers(answer, right.shape)) or has_ties(X)):
        raise Wrong("These are other merges.")


def table_mistake(model: Callable[..., Array]) -> None:
    linkage.mistake(model).judge(is_this_table)


def with_column(Z: Array, column: int, entries: Any) -> Array:
    Z[:, column] = entries
    return Z


@table_mistake
def squared_heights(right: Array) -> Array:
    """The distances in your table are squared."""
    return with_column(right, 2, right[:, 2] ** 2)


@table_mistake
def average_of_averages(X: Array, method: str) -> Array:
    """You give both parts of a merged cluster the same weight for "average". Every row should
    count alike, so the larger part weighs more."""
    return linkage(X, "weighted" if method == "average" else method)


@table_mistake
def average_by_means(X: Array, method: str) -> Array:
    """You measure between the clusters' means for "average". It is the mean of the distances
    between their rows."""
    return linkage(X, "centroid" if method == "average" else method)


@table_mistake
def ward_heights_without_two(method: str, right: Array) -> Array:
    """You leave out the 2 under the root for "ward". With it, two single rows merge at their
    ordinary distance."""
    return with_column(right, 2, right[:, 2] / np.sqrt(1 + (method == "ward")))


@table_mistake
def size_always_two(right: Array) -> Array:
    """Your last column is always 2. It should count the rows of X in the new cluster."""
    return with_column(right, 3, 2)


@table_mistake
def new_ids_one_too_high(X: Array, right: Array) -> Array:
    """Your merged clusters are numbered from n + 1. The rows use up 0 to n − 1, so the first new
    id is n."""
    right[:, :2] += right[:, :2] >= len(X)
    return right


@linkage.mistake
def ids_reused(X: Array, right: Array) -> Array:
    """Your merges are right, but a merged cluster goes by an old id or by a position. It needs
    the new id n + i, or the table cannot be read as a tree."""
    right[:, :2] %= len(X)
    return right


@ids_reused.judge
def differs_in_ids_only(answer: Any, X: Array, right: Array) -> None:
    Z = numbers(answer, right.shape)
    if Z[:, :2].max() >= len(X) or not (matches(right[:, 2:], Z[:, 2:]) or has_ties(X)):
        raise Wrong("These are other merges.")


def cut(rng: Rng, n: int, unit: float = 1) -> Inputs:
    """Return a tree, and a height between two of its merges."""
    Z = linkage(blobs(rng, n, 2)[0], list(FORMULAS)[rng.integers(4)])
    Z[:, :2] = rng.permuted(Z[:, :2], axis=1)
    Z[:, 2] = unit * np.cumsum(rng.integers(1, 8, n - 1) / 2)
    step = rng.integers((n - 2) // 2, n - 2)
    return {"Z": Z, "height": Z[step : step + 2, 2].mean()}


def whole_table(rng: Rng, n: int) -> Inputs:
    """the table holds integers"""
    Z, height = cut(rng, n, unit=2).values()
    return {"Z": Z.astype(int), "height": height}


def level(rng: Rng, n: int, height: float) -> Inputs:
    """several merges lie at exactly the height"""
    Z = cut(rng, n)["Z"]
    Z[:, 2] += height
    Z[: n // 2, 2] = height
    return {"Z": Z, "height": height}


def one_merge(rng: Rng, n: int, height: float) -> Inputs:
    """there is a single merge"""
    return {"Z": np.array([[0, 1, 1.5, 2]]), "height": height}


@task(
    inputs=cut,
    sizes=(3, 4, 4, 5, 5, 6, 8, 11, 16, 25, 60, 300),
    edges=[
        whole_table,
        *(Cases(level, height=height) for height in (0.3, 0.0)),
        *(Cases(one_merge, 4, height=height) for height in (1.0, 2.0)),
        Cases(cut, unit=2**-44, when="the distances are tiny"),
        Cases(cut, unit=2**44, when="the distances are huge"),
    ],
    edge_sizes=(4, 12),
    vary={
        "height": Parameter(
            0,
            -1.0,
            that_of_the_first_merge=lambda Z: Z[0, 2],
            that_of_a_merge=lambda Z: Z[len(Z) // 2, 2],
            that_of_the_last_merge=lambda Z: Z[-1, 2],
            only_just_below_a_merge=lambda Z: Z[len(Z) // 2, 2] * (1 - 1e-10),
            below_all_merges=lambda Z: Z[0, 2] / 2,
            above_all_merges=lambda Z: Z[-1, 2] + 100,
        )
    },
    vary_sizes=(3, 4, 12),
    hints=[
        "Replay the merges from the top of the table, and stop at the first that is too high.",
        "An id of n or more stands for all the rows of an earlier merge, so keep track of them.",
        "Give each row its own label. For each merge at or below the height, give every row of "
        "both clusters the new id. The table has one line fewer than there are rows.",
    ],
)
def cut_tree(Z: Array, height: float) -> Clustering:
    return Clustering(hierarchy.fcluster(Z.astype(float), height, "distance"))


def after(Z: Array, merges: Any) -> Clustering:
    return cut_tree(with_column(Z, 2, np.arange(len(Z)) + 1), merges)


@cut_tree.mistake(minor=True)
def merge_at_height_left_out(Z: Array, height: float) -> Clustering:
    """You leave out a merge at exactly the height, as SciPy's cut_tree does. Here it is made."""
    return after(Z, np.sum(Z[:, 2] < height))


@cut_tree.mistake
def one_merge_too_many(Z: Array, height: float) -> Clustering:
    """You also make the first merge above the height. Its distance must be looked at before it is
    made."""
    return after(Z, np.sum(Z[:, 2] <= height) + 1)


@cut_tree.mistake(minor=True)
def height_with_tolerance(Z: Array, height: float) -> Clustering:
    """You also make merges that lie slightly above the height. A tolerance joins clusters that
    should stay apart, above all when the distances are tiny."""
    return cut_tree(Z, height * (1 + 1e-5) + 1e-8)


@cut_tree.mistake
def sizes_taken_for_distances(Z: Array, height: float) -> Clustering:
    """You compare the height with the last column, which holds the sizes. The distances are in
    the one before it."""
    return cut_tree(with_column(Z, 2, Z[:, 3]), height)


@cut_tree.mistake
def later_merges_not_followed(Z: Array, height: float) -> Clustering:
    """You let a row keep the label of its first merge. When that cluster is merged in turn, all
    its rows must move along."""
    rows = np.arange(len(Z) + 1)
    first = np.argsort(Z[:, :2], axis=None)[rows] // 2
    return Clustering(np.where(Z[first, 2] <= height, len(rows) + first, rows))


@cut_tree.mistake
def unmerged_rows_share_a_label(right: Clustering) -> Clustering:
    """All rows that have not been merged get the same label. Each is a cluster of its own."""
    return Clustering(label if right.items.count(label) > 1 else 0 for label in right.items)


@cut_tree.mistake
def last_row_missing(right: Clustering) -> Clustering:
    """You return one label for each merge. There is one row more than there are merges."""
    return Clustering(right.items[:-1])


def draw_tree(ax: Any, Z: Array, order: Array) -> list[tuple[float, float]]:
    """Draw the merges over the rows in this order, and return where each merge is."""
    places = [(float(x), 0.0) for x in np.argsort(order)]
    for first, second, height, _ in Z:
        (left, low), (right, high) = places[int(first)], places[int(second)]
        ax.plot([left, left, right, right], [low, height, height, high], color="C0")
        places.append(((left + right) / 2, height))
    ax.set(xlabel="row", ylabel="distance of the merge")
    ax.set_xticks(range(len(order)), order if len(order) <= 20 else [""] * len(order))
    ax.margins(0.15)
    return places[len(order) :]


@linkage.picture
def dendrogram(ax: Any, answer: Any, right: Array) -> None:
    """Both pictures have the rows in one order, so that only true differences show."""
    Z = np.array(answer, dtype=float)
    places = draw_tree(ax, Z, hierarchy.leaves_list(right))
    for place, (*_, height, size) in zip(places, Z, strict=True) if len(Z) < 8 else ():
        words = f"{height:.4g}, size {size:g}"
        ax.annotate(words, place, xytext=(2, 3), textcoords="offset points", fontsize="small")


@cut_tree.picture
def clusters_below_the_cut(ax: Any, answer: Any, Z: Array, height: float) -> None:
    order = hierarchy.leaves_list(Z.astype(float))
    draw_tree(ax, Z, order)
    ax.axhline(height, color="gray", linestyle="--", label="height")
    labels = np.asarray(answer)[order]
    for i, label in enumerate(dict.fromkeys(labels)):
        rows = np.flatnonzero(labels == label)
        ax.plot(rows, 0 * rows, "osv^DP<>"[i % 8], color=f"C{i + 1}", markersize=9)
    ax.plot([], [], "o", color="gray", label="equal marks: one cluster")
    ax.set_title(f"{len(set(labels))} cluster" + "s" * (len(set(labels)) > 1))
    ax.legend()
