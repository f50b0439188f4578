"""Checks of k-means, against SciPy's, which also leaves an empty cluster's centre in place."""

from functools import partial
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Fixed,
    Inputs,
    Numbers,
    OneOf,
    Rng,
    Wrong,
    assume,
    lazy,
    matches,
    numbers,
    task,
)

from ._data import HAND_SIZE, values
from ._groups import blobs, plane

distance = lazy("scipy.spatial.distance")
ndimage = lazy("scipy.ndimage")
vq = lazy("scipy.cluster.vq")

MAX_STEPS = 150
VARY = {
    "X": Numbers("rows columns", tiny=1e-11, huge=1e12, far=True),
    "centers": Numbers("centers columns", tiny=1e-11, huge=1e12),
}


def scattered(rng: Rng, n: int) -> Inputs:
    """Return rows, centres among them, and labels that need not name the nearest centres."""
    count = 2 if n <= HAND_SIZE else int(rng.integers(3, min(n, 7)))
    X, labels = blobs(rng, n, count)
    centers = values(rng, count, X.shape[1])
    if n > HAND_SIZE:
        centers = rng.normal(rng.choice(X, count, replace=False), 0.5).round(2)
    assume(len(set(vq.vq(X, centers)[0])) == count)
    return {"X": X, "labels": labels, "centers": centers}


def unused(rng: Rng, n: int, place: int) -> Inputs:
    """a cluster is empty"""
    X, labels, centers = scattered(rng, n).values()
    centers = np.insert(centers, place, 20 + rng.integers(9, size=X.shape[1]), axis=0)
    return {"X": X, "labels": labels + (labels >= place), "centers": centers}


def equidistant(rng: Rng, n: int) -> Inputs:
    """a row is equally near two centres"""
    centers = 2 * values(rng, 3, 2)
    return {"X": (centers + np.roll(centers, 1, axis=0)) / 2, "centers": centers}


def close_call(rng: Rng, n: int, level: int) -> Inputs:
    """a row is only just nearer to one centre than to another"""
    centers = values(rng, 2, 2).astype(int) + level
    assume((centers.sum(axis=0) % 2).all())  # so that the rows are far from whole numbers
    shares = 0.5 + 1e-6 * (-1) ** np.arange(n)[:, None]
    return {"X": centers[0] + shares * (centers[1] - centers[0]), "centers": centers}


def whole_close_call(rng: Rng, n: int) -> Inputs:
    """a row of integers has two distances that differ only after the decimal point"""
    X, gaps = rng.integers(2, 9, (1, 2)) + np.c_[[0, 10]], np.array([[1.4, 0], [0, -1.1]])
    return {"X": X, "centers": np.r_[X[0] + gaps, X[1] + gaps[::-1]]}


def twins(rng: Rng, n: int) -> Inputs:
    """the first two centres are equal"""
    X, _, centers = scattered(rng, n).values()
    return {"X": X, "centers": np.r_[centers[:1], centers]}


EMPTY = [Cases(unused, 4, place=place) for place in (0, 1, 2)]

clustering = partial(
    task,
    inputs=scattered,
    sizes=(3, 4, 4, 5, 6, 8, 11, 16, 25, 60, 120),
    edges=EMPTY,
    vary=VARY,
    vary_sizes=(4, 12),
    longest={"rows": 1100, "centers": 20, "columns": 40},
)
with_labels = partial(
    clustering,
    vary=VARY | {"labels": Fixed("rows")},
    prepare=lambda labels, centers: (
        {"labels": labels % len(centers)} if labels.max() >= len(centers) else {}
    ),
)


def nearest(table: Array) -> Any:
    """Return the legal labels for a table of distances from the rows to the centres."""
    least = table.min(axis=1, keepdims=True)
    legal = table <= least + 1e-9 * np.abs(least)
    if legal.sum() == len(table):
        return np.nonzero(legal)[1]
    options = [np.flatnonzero(row) for row in legal]
    return [OneOf(labels) if len(labels) > 1 else labels[0] for labels in options]


@clustering(
    inputs=[scattered, Cases(scattered, 3, shows="manhattan_distance differences_cancel")],
    edges=[
        *EMPTY,
        Cases(equidistant, 3),
        Cases(twins, 4),
        *(Cases(close_call, 4, level=level) for level in (0, 1024)),
        Cases(whole_close_call, 4),
    ],
    longest={"rows": 1100, "centers": 300, "columns": 40},
    formula=r"\ell_i = \arg\min_j \lVert x_i - c_j \rVert",
    hints=[
        "Each row joins the centre that is nearest to it in a straight line.",
        "Think of a table of distances, with a line for each row and a column for each centre.",
        "For each row and centre, add up the squared differences over the features. Then take, for "
        "each row, the position of the smallest sum.",
    ],
)
def assign_clusters(X: Array, centers: Array) -> Any:
    return nearest(distance.cdist(X, centers))


@assign_clusters.mistake
def manhattan_distance(X: Array, centers: Array) -> Any:
    """You add up the sizes of the differences, which is the Manhattan distance. k-means uses the
    Euclidean one, and the two can disagree on which centre is nearest."""
    return nearest(distance.cdist(X, centers, "cityblock"))


@assign_clusters.mistake
def farthest_center(X: Array, centers: Array) -> Any:
    """You pick the centre with the largest distance. A row belongs to the nearest one."""
    return nearest(-distance.cdist(X, centers))


@assign_clusters.mistake
def differences_cancel(X: Array, centers: Array) -> Any:
    """You add up the differences before you square them or drop their signs. Being too high in
    one feature then makes up for being too low in another."""
    return nearest(np.abs(X.sum(axis=1)[:, None] - centers.sum(axis=1)))


@assign_clusters.mistake
def largest_dot_product(X: Array, centers: Array) -> Any:
    """You pick the centre with the largest dot product. That favours centres far from the origin:
    the distance also depends on the centre's own length."""
    return nearest(-X @ centers.T)


@assign_clusters.mistake
def nearest_row_of_each_center(X: Array, centers: Array) -> Any:
    """You find the nearest row for each centre. The task is the other way round: one label for
    each row."""
    return nearest(distance.cdist(centers, X))


@assign_clusters.mistake
def distances_not_labels(X: Array, centers: Array) -> Array:
    """You return how far the nearest centre is. A label says which centre it is."""
    return distance.cdist(X, centers).min(axis=1)


def sizes(labels: Array, centers: Array) -> Array:
    return np.bincount(labels, minlength=len(centers))[:, None]


@with_labels(
    edges=[
        *EMPTY,
    ],
    formula=r"c_j = \frac{1}{n_j} \sum_{i:\, \ell_i = j} x_i",
    hints=[
        "The point with the least squared distance to a group of rows is their mean.",
        "Go through the centres, not through the labels that occur: a cluster may have no rows.",
        "Start from a float copy of the centres. For each centre that has rows, replace it with "
        "their mean, column by column.",
    ],
)
def update_centers(X: Array, labels: Array, centers: Array) -> Array:
    present, table = np.unique(labels), centers.astype(float)
    table[present] = np.transpose([ndimage.mean(column, labels, present) for column in X.T])
    return table


@update_centers.mistake
def mean_of_no_rows(labels: Array, centers: Array, right: Array) -> Array:
    """You take the mean of an empty cluster, which is 0 / 0. A centre without rows stays where it
    is, so that it can win rows later."""
    if not sizes(labels, centers).all():
        raise ZeroDivisionError
    return right


@update_centers.mistake
def empty_cluster_at_origin(labels: Array, centers: Array, right: Array) -> Array:
    """You move the centre of an empty cluster to the origin, where it may take rows from others.
    It should stay where it is."""
    return np.where(sizes(labels, centers), right, 0)


@update_centers.mistake
def empty_cluster_dropped(labels: Array, right: Array) -> Array:
    """You leave out the centres of empty clusters. The later centres then move up, and the labels
    no longer point to them."""
    return right[np.unique(labels)]


@update_centers.mistake
def empty_cluster_moved(labels: Array, centers: Array, right: Array) -> Array:
    """You give an empty cluster a new centre. Libraries do so, but here it keeps the one that it
    had."""
    return np.where(sizes(labels, centers), right, right + 1)


@empty_cluster_moved.judge
def differs_where_empty(answer: Any, labels: Array, centers: Array, right: Array) -> None:
    found, used = numbers(answer, right.shape), sizes(labels, centers)[:, 0] > 0
    if not matches(right[used], found[used]):
        raise Wrong("A cluster with rows is wrong too.")


@update_centers.mistake
def integer_centers(centers: Array, right: Array) -> Array:
    """You store the means in an array of the same type as the old centres. If those are integers,
    the fractions are cut off."""
    return right.astype(centers.dtype)


@update_centers.mistake
def one_mean_for_all_columns(labels: Array, centers: Array, right: Array) -> Array:
    """You average all of a cluster's numbers into one. Each feature needs a mean of its own."""
    return np.where(sizes(labels, centers), right.mean(axis=1, keepdims=True), right)


@update_centers.mistake
def rows_reassigned(X: Array, centers: Array) -> Array:
    """You assign the rows to their nearest centres again. This step takes the labels as given."""
    return update_centers(X, distance.cdist(X, centers).argmin(axis=1), centers)


def misses(X: Array, labels: Array, centers: Array, metric: str = "sqeuclidean") -> Array:
    return distance.cdist(X, centers, metric)[np.arange(len(X)), labels]


@with_labels(
    formula=r"\mathrm{inertia} = \sum_i \lVert x_i - c_{\ell_i} \rVert^2",
    hints=[
        "Inertia is the squared error of describing every row by its centre.",
        "Indexing the centres with the labels gives each row's own centre.",
        "Subtract its centre from each row, square the differences and add them all up. No root "
        "and no mean is needed.",
    ],
)
def inertia(X: Array, labels: Array, centers: Array) -> float:
    return misses(X, labels, centers).sum()


@inertia.mistake
def mean_not_sum(X: Array, right: float) -> float:
    """You average the squared distances. Inertia is their sum."""
    return right / len(X)


@inertia.mistake
def distances_not_squared(X: Array, labels: Array, centers: Array) -> float:
    """You add up plain distances. Inertia squares each one, which is what makes the mean the best
    centre."""
    return misses(X, labels, centers, "euclidean").sum()


@inertia.mistake
def square_of_total(X: Array, labels: Array, centers: Array) -> float:
    """You add up the distances and square the total. Each distance is squared on its own."""
    return misses(X, labels, centers, "euclidean").sum() ** 2


@inertia.mistake
def labels_ignored(X: Array, centers: Array) -> float:
    """You measure each row against its nearest centre. Its label says which centre counts, even
    if another is nearer."""
    return distance.cdist(X, centers, "sqeuclidean").min(axis=1).sum()


@inertia.mistake
def centers_recomputed(X: Array, labels: Array, centers: Array) -> float:
    """You measure the rows against their clusters' means. The centres that you are given need not
    be those means."""
    return inertia(X, labels, update_centers(X, labels, centers))


def visited(X: Array, centers: Array, stored_as: Any = float) -> list[Array]:
    """Return the centres before and after each of SciPy's steps that moves them."""
    path = [centers.astype(float)]
    while len(path) < MAX_STEPS:
        moved = vq.kmeans2(X.astype(float), path[-1], 1, minit="matrix", check_finite=False)[0]
        path.append(moved.astype(stored_as).astype(float))
        if np.array_equal(path[-2], path[-1]):
            return path[:-1]
    return path


def without_ties(X: Array, centers: Array) -> Inputs:
    """Keep the runs that meet no tie, and add their path."""
    path = visited(X, centers)
    table = np.array([distance.cdist(X, step) for step in path])
    closest = np.sort(table)[..., :2]
    assume(len(path) < MAX_STEPS)
    assume(np.all(np.diff(closest) > 1e-6 * closest[..., 1:] + 1e-8 * np.abs(X).max()))
    emptied = any(len(set(labels)) < len(centers) for labels in table.argmin(axis=2).tolist())
    return {"path": path, "emptied": emptied}


def on_a_line(rng: Rng, n: int, rows: list[int], centers: list[int]) -> Inputs:
    """Place n rows around these positions."""
    X = rng.permutation(np.resize(rows, n) + rng.uniform(-0.2, 0.2, n)).round(1)
    shift = float(rng.integers(20, 40))
    return {"X": X[:, None] + shift, "centers": rng.permutation(centers)[:, None] + shift}


def mirrored(rng: Rng, n: int) -> Inputs:
    """rows change clusters while the sizes stay the same"""
    half, center = rng.normal(0, [4, 1], (n + 2, 2)).round(2), np.array([0.1, 1])
    return {"X": rng.permutation(np.r_[half, -half]), "centers": np.array([center, -center])}


def settled(rng: Rng, n: int) -> Inputs:
    """the centres are at rest from the start"""
    X, _, centers = scattered(rng, n).values()
    return {"X": X, "centers": visited(X, centers)[-1]}


def slow(rng: Rng, n: int, unit: float = 1) -> Inputs:
    """the centres need many steps to come to rest"""
    X = unit * (np.arange(n) + rng.uniform(0, 0.5, n).round(3))[:, None]
    return {"X": rng.permutation(X), "centers": X[:3]}


def one_by_one(rng: Rng, n: int) -> Inputs:
    """the run takes more than a hundred steps"""
    # Each of n rows lies just past the border that the ones before it give. All rows sum to 0.
    rows, count = [float(rng.integers(100, 200))], 2 * n + 10
    for won in range(1, n):
        rows.append(1.0001 * (sum(rows) / won - sum(rows) / (count - won)) / 2)
    X = np.r_[rows, np.full(count - n, -sum(rows) / (count - n))].round(6)[:, None]
    return {"X": rng.permutation(X), "centers": np.array([X[1:].mean(axis=0), X[0]])}


DESERTED, REVIVED = "a cluster loses all its rows on the way", "an empty cluster wins rows later"


@clustering(
    inputs=[scattered, Cases(scattered, 4, 5, 8, 25, shows="one_step_only")],
    edges=[
        *EMPTY,
        Cases(on_a_line, 4, 8, when=DESERTED, rows=[-8, -5, 5, 8], centers=[-14, 1, 12]),
        Cases(on_a_line, 4, 8, when=REVIVED, rows=[0, 10, 12, 14], centers=[-6, 4]),
        Cases(mirrored, 4, 20, shows="one_step_only"),
        Cases(settled, 4, 7),
        Cases(slow, 20, 35),
        Cases(one_by_one, 110),
        Cases(slow, 20, unit=2**-40, when="the centres move only a tiny way in each step"),
    ],
    longest={"centers": 20, "columns": 40},
    skip=["repeated_centers"],
    prepare=without_ties,
    hints=[
        "Assigning and updating each lower the inertia, so taking turns must come to an end.",
        "You have written both steps. To see that nothing changes, keep the previous labels.",
        "Assign once. Then update the centres and assign again, until the new labels all equal the "
        "previous ones. Return those labels with the latest centres.",
    ],
)
def kmeans(X: Array, centers: Array, *, path: list[Array]) -> tuple[Array, Array]:
    return resting_at(X, path[-1])


def resting_at(X: Array, centers: Array) -> tuple[Array, Array]:
    return distance.cdist(X, centers).argmin(axis=1), centers


def centers_in(answer: Any) -> Any:
    if not isinstance(answer, list | tuple) or len(answer) != 2:
        raise Wrong("It is not a pair.")
    return answer[1]


@kmeans.mistake
def centers_never_move(X: Array, centers: Array) -> tuple[Array, Array]:
    """You return the centres that you were given. Each update gives new ones, which must be kept
    for the next step."""
    return resting_at(X, centers)


@kmeans.mistake
def one_step_only(X: Array, path: list[Array]) -> tuple[Array, Array]:
    """You stop after one update. The moved centres win and lose rows, so the two steps must be
    repeated until no label changes."""
    return resting_at(X, path[:2][-1])


@centers_never_move.judge
@one_step_only.judge
def has_these_centers(answer: Any, right: tuple[Array, Array]) -> None:
    if not matches(right[1], centers_in(answer)):
        raise Wrong("The centres are others.")


@kmeans.mistake
def stops_early(X: Array, path: list[Array]) -> tuple[Array, Array]:
    """Your centres are those of an earlier step, before the run comes to rest. Neither a small
    move nor a number of steps ends the run: only an update after which no label changes."""
    return resting_at(X, path[:10][-1])


@stops_early.judge
def is_on_the_way(answer: Any, X: Array, path: list[Array]) -> None:
    found = numbers(centers_in(answer), path[0].shape)
    close = np.isclose(path, found, rtol=1e-9, atol=1e-9 * np.abs(X).max())
    if not (np.any(close[:-1].all(axis=(1, 2))) or matches(resting_at(X, path[-1]), answer)):
        raise Wrong("The run never passes these centres.")


@kmeans.mistake
def centers_stay_integers(X: Array, centers: Array) -> tuple[Array, Array]:
    """You keep the centres in an array of their first type. If they start as integers, every mean
    loses its fraction."""
    return resting_at(X, visited(X, centers, stored_as=centers.dtype)[-1])


@kmeans.mistake
def empty_cluster_lost(right: tuple[Array, Array]) -> tuple[Array, Array]:
    """Your runs go wrong only if a cluster is empty at some step. It must keep its latest centre
    and its place in the order, since it may win rows later."""
    return right[0], right[1] * (sizes(*right) > 0)


@empty_cluster_lost.judge
def is_right_unless_emptied(answer: Any, right: Any, emptied: bool) -> None:
    if not (emptied or matches(right, answer)):
        raise Wrong("It fails with no empty cluster too.")


def draw_clusters(ax: Any, X: Array, labels: Any, centers: Any) -> None:
    """Join each row to its centre. With one column, each cluster gets a line of its own."""
    labels, centers = np.asarray(labels, dtype=int), np.asarray(centers, dtype=float)
    rows, middles = plane(ax, X), plane(ax, centers)
    if X.shape[1] == 1:
        rows[:, 1], middles[:, 1] = labels, range(len(centers))
        ax.set(ylabel="cluster", yticks=middles[:, 1])
    for label, middle in enumerate(middles):
        color, marker, own = f"C{label}", "osv^DP<>"[label % 8], rows[labels == label]
        for row in own[:200]:
            ax.plot(*np.c_[row, middle], color=color, linewidth=1, alpha=0.6)
        ax.scatter(*own.T, color=color, marker=marker, s=25)
        ax.scatter(*middle, ec=color, fc="none", marker=marker, s=200, linewidths=2)
        ax.annotate(label, middle, xytext=(9, 7), textcoords="offset points", color=color)
    ax.scatter([], [], color="gray", s=25, label="row")
    ax.scatter([], [], ec="gray", fc="none", s=120, label="centre, with its number")
    ax.set_title(f"inertia {inertia(X, labels, centers):.6g}")
    ax.margins(0.15)
    ax.legend()


assign_clusters.picture(lambda ax, answer, X, centers: draw_clusters(ax, X, answer, centers))
update_centers.picture(lambda ax, answer, X, labels: draw_clusters(ax, X, labels, answer))
kmeans.picture(lambda ax, answer, X: draw_clusters(ax, X, *answer))
