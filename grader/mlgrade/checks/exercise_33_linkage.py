"""Checks of hierarchical clustering, against SciPy's."""

from collections.abc import Callable
from itertools import combinations
from typing import Any

import numpy as np

from mlgrade import Array, Clustering, Inputs, Rng, Wrong, assume, lazy, matches, numbers, task

from ._data import integers
from ._groups import blobs

distance = lazy("scipy.spatial.distance")
hierarchy = lazy("scipy.cluster.hierarchy")

METHODS = ("ward", "single", "complete", "average")


def points(rng: Rng, n: int, columns: int = 0) -> Inputs:
    """Return n rows, also cut in two. Any four sizes in a row meet all the methods."""
    X, groups = blobs(rng, n, 2, columns)
    assume(len(np.unique(X, axis=0)) == n and (n < 3 or 2 * groups.sum() != n))
    return {"X": X, "A": X[groups == 0], "B": X[groups == 1], "method": METHODS[n % 4]}


def changed(case: Inputs, change: Callable[[Array], Array]) -> Inputs:
    return case | {name: change(case[name]) for name in "XAB"}


def whole(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    return changed(points(rng, n), lambda rows: (rows * (1 if n < 6 else 4)).astype(int))


def tiny(rng: Rng, n: int) -> Inputs:
    """the values are tiny"""
    return changed(points(rng, n), lambda rows: rows * 1e-7)


def huge(rng: Rng, n: int) -> Inputs:
    """the values are huge"""
    return changed(points(rng, n), lambda rows: rows * 1e12)


def one_column(rng: Rng, n: int) -> Inputs:
    """there is one column"""
    return points(rng, n, columns=1)


def repeated(rng: Rng, n: int) -> Inputs:
    """some rows are equal"""
    X, A, B, method = whole(rng, n).values()
    X[-2:] = X[0]
    return {"X": X * 1.0, "A": np.r_[A, A[:1]] * 1.0, "B": np.r_[B, A[:1]] * 1.0, "method": method}


def single_rows(rng: Rng, n: int) -> Inputs:
    """there are just two rows"""
    X = points(rng, n)["X"][:2]
    return {"X": X, "A": X[:1], "B": X[1:], "method": METHODS[n % 4]}


def square(rng: Rng, n: int) -> Inputs:
    """there are as many rows as columns"""
    A, B = (points(rng, n, columns=n)["X"] for _ in range(2))
    return {"X": A, "A": A, "B": B, "method": METHODS[n % 4]}


def tied(rng: Rng, n: int) -> Inputs:
    """several pairs are equally close"""
    grid = rng.permutation(list(np.ndindex(3, (n + 3) // 2)))[: n + 3] + integers(rng, 2)
    return {"X": grid.astype(float), "method": METHODS[n % 4]}


EDGES = [whole, tiny, huge, one_column, repeated, single_rows, square]


def scatter(rows: Array) -> float:
    """Return the sum of the squared distances to the mean, found from those between the rows."""
    return distance.pdist(rows, "sqeuclidean").sum() / len(rows)


def between(A: Array, B: Array, method: str, metric: str = "euclidean") -> float:
    if method == "ward":
        return np.sqrt(max(2 * (scatter(np.r_[A, B]) - scatter(A) - scatter(B)), 0))
    table = distance.cdist(A, B, metric)
    return np.quantile(table, int(method == "complete")) if method != "average" else table.mean()


def of_means(A: Array, B: Array) -> float:
    return distance.euclidean(A.mean(axis=0), B.mean(axis=0))


@task(
    inputs=points,
    edges=EDGES,
    sizes=(3, 4, 5, 6, 7, 8, 9, 10, 21, 22, 23, 24),
    edge_sizes=(4, 5, 6, 7),
    formula=r"d_{\mathrm{ward}}(A, B) = \sqrt{\frac{2 n_A n_B}{n_A + n_B}} \,"
    r"\lVert \bar{a} - \bar{b} \rVert",
    hints=[
        "Three of the methods sum up the same table: every row of A against every row of B.",
        "Ward's method needs no such table, only the two mean rows and the two sizes.",
        "For Ward, multiply the distance of the means by the root of the size factor. Otherwise "
        "compute all nA · nB distances, and take their minimum, maximum or mean.",
    ],
)
def cluster_distance(A: Array, B: Array, method: str) -> float:
    assume(of_means(A, B) > 0.01 * np.abs(np.r_[A, B]).max())
    return between(A, B, method)


@cluster_distance.mistake
def squared_distances(A: Array, B: Array, method: str, right: float) -> float:
    """Your distances between rows are squared. Their root is missing."""
    return right if method == "ward" else between(A, B, method, "sqeuclidean")


@cluster_distance.mistake
def manhattan_distances(A: Array, B: Array, method: str) -> float:
    """You add up the sizes of the differences between two rows. That is the Manhattan distance;
    here distances are Euclidean."""
    return between(A, B, method, "cityblock")


@cluster_distance.mistake
def single_and_complete_swapped(A: Array, B: Array, method: str) -> float:
    """You have swapped two methods. Single linkage takes the nearest pair of rows, and complete
    linkage the farthest."""
    return between(A, B, {"single": "complete", "complete": "single"}.get(method, method))


@cluster_distance.mistake
def average_as_distance_of_means(A: Array, B: Array, method: str, right: float) -> float:
    """For "average" you return the distance between the means. The mean of all the distances is
    larger, since it also reflects how spread out the clusters are."""
    return of_means(A, B) if method == "average" else right


@cluster_distance.mistake
def average_over_sum_of_sizes(A: Array, B: Array, method: str, right: float) -> float:
    """For "average" you divide by nA + nB. There are nA · nB distances."""
    return right * len(A) * len(B) / (len(A) + len(B)) if method == "average" else right


@cluster_distance.mistake
def ward_without_sizes(A: Array, B: Array, method: str, right: float) -> float:
    """For "ward" you return the plain distance of the means. The factor for the sizes is missing,
    which makes large clusters slow to merge."""
    return of_means(A, B) if method == "ward" else right


@cluster_distance.mistake
def ward_without_two(method: str, right: float) -> float:
    """For "ward" the 2 under the root is missing. With it, two single rows are at their ordinary
    distance."""
    return right / np.sqrt(2) if method == "ward" else right


@cluster_distance.mistake
def ward_factor_without_root(A: Array, B: Array, method: str, right: float) -> float:
    """For "ward" you multiply by the factor for the sizes, and not by its root."""
    return right**2 / of_means(A, B) if method == "ward" else right


@cluster_distance.mistake
def ward_factor_rounded_down(A: Array, B: Array, method: str, right: float) -> float:
    """For "ward" you work out the factor for the sizes by integer division, which loses its
    fraction."""
    factor = 2 * len(A) * len(B) / (len(A) + len(B))
    return right * np.sqrt(int(factor) / factor) if method == "ward" else right


@cluster_distance.mistake
def ward_as_added_squares(method: str, right: float) -> float:
    """For "ward" you return the growth of the sum of squares. It ranks merges alike, but the
    distance is the root of twice that growth."""
    return right**2 / 2 if method == "ward" else right


@task(
    inputs=points,
    edges=[*EDGES, tied],
    sizes=(3, 4, 5, 6, 7, 8, 9, 10, 17, 18, 19, 20),
    edge_sizes=(4, 5, 6, 7),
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


@linkage.picture
def draw_dendrogram(ax: Any, answer: Any) -> None:
    hierarchy.dendrogram(np.array(answer, dtype=float), ax=ax, color_threshold=0)
    ax.set(xlabel="row", ylabel="distance of the merge")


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
def merges_by_squared_distances(X: Array, method: str, right: Array) -> Array:
    """You measure the rows by their squared distances. Their root is missing, which changes the
    heights, and for average linkage even the merges."""
    return right if method == "ward" else hierarchy.linkage(distance.pdist(X) ** 2, method)


@table_mistake
def average_of_averages(X: Array, method: str) -> Array:
    """For "average" you give both parts of a merged cluster the same weight. Every row should
    count alike, so the larger part weighs more."""
    return linkage(X, "weighted" if method == "average" else method)


@table_mistake
def average_by_means(X: Array, method: str) -> Array:
    """For "average" you measure between the clusters' means. It is the mean of the distances
    between their rows."""
    return linkage(X, "centroid" if method == "average" else method)


@table_mistake
def ward_by_means(X: Array, method: str) -> Array:
    """For "ward" you use the plain distance of the means, without the factor for the sizes."""
    return linkage(X, "centroid" if method == "ward" else method)


@table_mistake
def ward_heights_without_two(method: str, right: Array) -> Array:
    """Your Ward distances lack the 2 under the root. With it, two single rows merge at their
    ordinary distance."""
    return with_column(right, 2, right[:, 2] / np.sqrt(1 + (method == "ward")))


@table_mistake
def always_single(X: Array) -> Array:
    """You use single linkage, whatever the method is."""
    return linkage(X, "single")


@table_mistake
def size_always_two(right: Array) -> Array:
    """Your last column counts the two clusters that are merged. It should count the rows of X in
    the new cluster."""
    return with_column(right, 3, 2)


@table_mistake
def sizes_left_out(right: Array) -> Array:
    """Your table lacks its fourth column, the number of rows in the new cluster."""
    return right[:, :3]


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


def tree(rng: Rng, n: int) -> Array:
    Z = linkage(points(rng, n)["X"], METHODS[n % 4])
    Z[:, :2] = rng.permuted(Z[:, :2], axis=1)
    Z[:, 2] = np.cumsum(rng.integers(1, 4, n - 1) if n < 6 else rng.uniform(0.1, 1, n - 1)).round(2)
    return Z


def cut(rng: Rng, n: int) -> Inputs:
    Z = tree(rng, n)
    step = rng.integers((n - 2) // 2, n - 2)
    return {"Z": Z, "height": Z[step : step + 2, 2].mean().round(3)}


def at_a_merge(rng: Rng, n: int) -> Inputs:
    """the height is exactly that of a merge"""
    Z = tree(rng, n)
    return {"Z": Z, "height": Z[0 if n < 4 else -1 if n == 6 else n // 2, 2]}


def at_several_merges(rng: Rng, n: int) -> Inputs:
    """several merges lie at exactly the height"""
    Z, height = at_a_merge(rng, n).values()
    Z[:, 2] = np.maximum(Z[:, 2], height)
    Z[:2, 2] = height
    return {"Z": Z, "height": height}


def just_below(rng: Rng, n: int) -> Inputs:
    """the height is only just below a merge"""
    Z, height = at_a_merge(rng, n).values()
    return {"Z": Z, "height": height * (1 - 1e-7)}


def below_all(rng: Rng, n: int) -> Inputs:
    """the height is below all merges"""
    return {"Z": tree(rng, n), "height": 0.05 if n % 4 else 0.0}


def above_all(rng: Rng, n: int) -> Inputs:
    """the height is above all merges"""
    return {"Z": tree(rng, n), "height": 100}


def at_zero(rng: Rng, n: int) -> Inputs:
    """equal rows merge at the height 0"""
    Z = tree(rng, n)
    Z[: n // 2, 2] = 0
    return {"Z": Z, "height": 0.0}


def low_tree(rng: Rng, n: int) -> Inputs:
    """the distances are tiny"""
    Z, height = cut(rng, n).values()
    return {"Z": Z * [1, 1, 1e-13, 1], "height": height * 1e-13}


def one_merge(rng: Rng, n: int) -> Inputs:
    """there is a single merge"""
    Z = tree(rng, 2)
    return {"Z": Z, "height": Z[0, 2] + (-0.5) ** n}


@task(
    inputs=cut,
    edges=[
        *(at_a_merge, at_several_merges, just_below, below_all),
        *(above_all, at_zero, low_tree, one_merge),
    ],
    sizes=(3, 4, 4, 5, 5, 6, 8, 11, 16, 25, 60, 150),
    edge_sizes=(3, 6, 20),
    hints=[
        "Replay the merges from the top of the table, and stop at the first that is too high.",
        "An id of n or more stands for all the rows of an earlier merge, so keep track of them.",
        "Give each row its own label. For each merge at or below the height, give every row of "
        "both clusters the new id. The table has one line fewer than there are rows.",
    ],
)
def cut_tree(Z: Array, height: float) -> Clustering:
    return Clustering(hierarchy.fcluster(Z, height, "distance"))


def after(Z: Array, merges: Any) -> Clustering:
    return cut_tree(with_column(Z, 2, np.arange(len(Z)) + 1), merges)


@cut_tree.mistake
def merge_at_height_left_out(Z: Array, height: float) -> Clustering:
    """You leave out a merge at exactly the height, as SciPy's cut_tree does. Here it is made."""
    return after(Z, np.sum(Z[:, 2] < height))


@cut_tree.mistake
def one_merge_too_many(Z: Array, height: float) -> Clustering:
    """You also make the first merge above the height. Its distance must be looked at before it is
    made."""
    return after(Z, np.sum(Z[:, 2] <= height) + 1)


@cut_tree.mistake
def one_merge_too_few(Z: Array, height: float) -> Clustering:
    """You leave out the last of the merges at or below the height."""
    return after(Z, np.sum(Z[:, 2] <= height) - 1)


@cut_tree.mistake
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
    """A row keeps the label of its first merge. When that cluster is merged in turn, all its rows
    must move along."""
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
