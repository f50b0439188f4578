"""Checks of k-means, against SciPy's, which also leaves an empty cluster's centre in place."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, Wrong, assume, lazy, matches, numbers, task

from ._data import HAND_SIZE, integers, values
from ._groups import blobs

distance = lazy("scipy.spatial.distance")
ndimage = lazy("scipy.ndimage")
vq = lazy("scipy.cluster.vq")

SIZES = (3, 3, 4, 4, 5, 6, 8, 11, 16, 25, 60, 120)
EDGE_SIZES = (4, 7, 30)


def scattered(rng: Rng, n: int, count: int = 0, columns: int = 0) -> Inputs:
    """Return rows, centres among them, and labels that need not name the nearest centres."""
    count = count or (2 if n <= HAND_SIZE else int(rng.integers(3, min(n, 7))))
    X, labels = blobs(rng, n, count, columns)
    centers = values(rng, count, X.shape[1])
    if n > HAND_SIZE:
        centers = rng.normal(rng.choice(X, count, replace=False), 0.5).round(2)
    return {"X": X, "labels": labels, "centers": centers}


def typical(rng: Rng, n: int) -> Inputs:
    case = scattered(rng, n)
    assume(len(set(vq.vq(case["X"], case["centers"])[0])) == len(case["centers"]))
    return case


def scaled(case: Inputs, factor: float) -> Inputs:
    return case | {name: case[name] * factor for name in ("X", "centers")}


def whole(rng: Rng, n: int) -> Inputs:
    """the inputs are integers"""
    case = scaled(typical(rng, n), 1 if n <= HAND_SIZE else 5)
    return case | {name: case[name].astype(int) for name in ("X", "centers")}


def whole_centers(rng: Rng, n: int) -> Inputs:
    """the centres are integers and the rows are not"""
    case = whole(rng, n)
    return case | {"X": case["X"] + rng.integers(1, 10, case["X"].shape) / 10}


def whole_rows(rng: Rng, n: int) -> Inputs:
    """the rows are integers and the centres are not"""
    case = typical(rng, n)
    return case | {"X": case["X"].astype(int), "centers": case["centers"] + 0.625}


def tiny(rng: Rng, n: int) -> Inputs:
    """the values are tiny"""
    return scaled(typical(rng, n), 1.1e-4 if n < 6 else 1e-6 if n < 12 else 1e-11)


def huge(rng: Rng, n: int) -> Inputs:
    """the values are huge"""
    case = typical(rng, n)
    return scaled(case | {"X": np.abs(case["X"]) + 0.1}, 1e12)


def one_column(rng: Rng, n: int) -> Inputs:
    """there is one column"""
    return scattered(rng, n, columns=1)


def one_center(rng: Rng, n: int) -> Inputs:
    """there is one centre"""
    return scattered(rng, n, count=1)


def square(rng: Rng, n: int) -> Inputs:
    """there are as many rows as centres and columns"""
    return scattered(rng, *[min(n - 1, 12)] * 3)


def one_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    case = scattered(rng, n)
    return case | {"X": case["X"][:1], "labels": case["labels"][:1]}


def unused(rng: Rng, n: int) -> Inputs:
    """a cluster is empty"""
    X, labels, centers = typical(rng, n).values()
    place = 0 if n < 6 else len(centers) if n < 12 else 1
    centers = np.insert(centers, place, 40 + rng.integers(9, size=X.shape[1]), axis=0)
    return {"X": X, "labels": labels + (labels >= place), "centers": centers}


def repeated(rng: Rng, n: int) -> Inputs:
    """some rows are equal, or all zero"""
    X, labels, centers = typical(rng, n).values()
    X[labels == labels[0]] = 0
    return {"X": np.vstack([X, X[-2:]]), "labels": np.r_[labels, labels[-2:]], "centers": centers}


def equidistant(rng: Rng, n: int) -> Inputs:
    """a row lies on a centre, or equally near two"""
    centers = 2.0 * integers(rng, 3, 2)
    X = np.vstack([(centers + np.roll(centers, 1, axis=0)) / 2, centers, integers(rng, n, 2)])
    return {"X": X[:n], "centers": centers}


def close_call(rng: Rng, n: int) -> Inputs:
    """a row is only just nearer to one centre than to another"""
    centers = values(rng, 2, 2) + 1024 * (n > 4)
    assume(np.ptp(centers, axis=0).all())
    shares = 0.5 + 1e-6 * (-1) ** np.arange(n)[:, None]
    return {"X": centers[0] + shares * (centers[1] - centers[0]), "centers": centers}


def whole_close_call(rng: Rng, n: int) -> Inputs:
    """a row of integers has two distances that differ only after the decimal point"""
    X = integers(rng, 1, 2)
    return {"X": X, "centers": X + np.roll([[1.4, 0], [0, -1.1]], n, axis=0)}


EDGES = [whole, whole_centers, whole_rows, tiny, huge, one_column, one_center, unused, repeated]


def nearest(table: Array) -> Any:
    """Return the legal labels for a table of distances from the rows to the centres."""
    least = table.min(axis=1, keepdims=True)
    legal = table <= least + 1e-9 * np.abs(least)
    if legal.sum() == len(table):
        return np.nonzero(legal)[1]
    options = [np.flatnonzero(row) for row in legal]
    return [OneOf(labels) if len(labels) > 1 else labels[0] for labels in options]


def draw_clusters(ax: Any, X: Array, labels: Any, centers: Any) -> None:
    flat = X.shape[1] == 1
    points, middles = (np.c_[rows, np.zeros(len(rows))][:, :2] for rows in (X, np.array(centers)))
    for label, middle in enumerate(middles):
        style = {"marker": "osv^DP<>"[label % 8], "color": f"C{label}"}
        ax.scatter(*points[np.equal(labels, label)].T, label=f"cluster {label}", **style)
        ax.scatter(*middle, s=220, facecolors="none", linewidths=2, **style)
    ax.set(xlabel="column 0", ylabel="no other column" if flat else "column 1")
    ax.legend(title="outline: centre")


@task(
    inputs=typical,
    edges=[*EDGES, square, one_row, equidistant, close_call, whole_close_call],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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


@assign_clusters.picture
def draw_assignment(ax: Any, answer: Any, X: Array, centers: Array) -> None:
    draw_clusters(ax, X, answer, centers)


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


@assign_clusters.mistake
def first_two_columns(X: Array, centers: Array) -> Any:
    """You measure the distance in the first two columns only. Every feature counts."""
    return nearest(distance.cdist(X[:, :2], centers[:, :2]))


def per_cluster(statistic: Callable[..., Any], X: Array, labels: Array, fallback: Array) -> Array:
    present, table = np.unique(labels), fallback.astype(float)
    table[present] = np.transpose([statistic(column, labels, present) for column in X.T])
    return table


def sizes(labels: Array, centers: Array) -> Array:
    return np.bincount(labels, minlength=len(centers))[:, None]


@task(
    inputs=typical,
    edges=[*EDGES, square, one_row],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
    formula=r"c_j = \frac{1}{n_j} \sum_{i:\, \ell_i = j} x_i",
    hints=[
        "The point with the least squared distance to a group of rows is their mean.",
        "Go through the centres, not through the labels that occur: a cluster may have no rows.",
        "Start from a float copy of the centres. For each centre that has rows, replace it with "
        "their mean, column by column.",
    ],
)
def update_centers(X: Array, labels: Array, centers: Array) -> Array:
    return per_cluster(ndimage.mean, X, labels, centers)


@update_centers.picture
def draw_update(ax: Any, answer: Any, X: Array, labels: Array) -> None:
    draw_clusters(ax, X, labels, answer)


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
def median_center(X: Array, labels: Array, centers: Array) -> Array:
    """You take each cluster's median. It is the mean that minimises the squared distances."""
    return per_cluster(ndimage.median, X.astype(float), labels, centers)


@update_centers.mistake
def one_mean_for_all_columns(labels: Array, centers: Array, right: Array) -> Array:
    """You average all of a cluster's numbers into one. Each feature needs a mean of its own."""
    return np.where(sizes(labels, centers), right.mean(axis=1, keepdims=True), right)


@update_centers.mistake
def old_center_counted(labels: Array, centers: Array, right: Array) -> Array:
    """You count the old centre as one of the cluster's rows, which holds the new one back."""
    return right + (centers - right) / (sizes(labels, centers) + 1)


@update_centers.mistake
def rows_reassigned(X: Array, centers: Array) -> Array:
    """You assign the rows to their nearest centres again. This step takes the labels as given."""
    return update_centers(X, vq.vq(X, centers)[0], centers)


def misses(X: Array, labels: Array, centers: Array, metric: str = "sqeuclidean") -> Array:
    return distance.cdist(X, centers, metric)[np.arange(len(X)), labels]


@task(
    inputs=typical,
    edges=[*EDGES, square, one_row],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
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
def absolute_differences(X: Array, labels: Array, centers: Array) -> float:
    """You add up the sizes of the differences. Inertia adds up their squares."""
    return misses(X, labels, centers, "cityblock").sum()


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


@inertia.mistake
def sum_of_cluster_means(X: Array, labels: Array, centers: Array) -> float:
    """You average within each cluster before adding up, so a row of a large cluster counts for
    less. Every row counts in full."""
    return np.sum(misses(X, labels, centers) / np.bincount(labels)[labels])


def visited(X: Array, centers: Array, stored_as: Any = float) -> list[Array]:
    """Return the centres before and after each of SciPy's steps that moves them."""
    path = [centers.astype(float)]
    while len(path) < 100:
        moved = vq.kmeans2(X.astype(float), path[-1], 1, minit="matrix", check_finite=False)[0]
        path.append(moved.astype(stored_as).astype(float))
        if np.array_equal(path[-2], path[-1]):
            return path[:-1]
    return path


def run(generator: Callable[[Rng, int], Inputs], steps: int = 1) -> Callable[[Rng, int], Inputs]:
    """Keep the runs that take this many steps and meet no tie, and add their `path`."""

    def draw(rng: Rng, n: int) -> Inputs:
        case = generator(rng, n)
        path = visited(case["X"], case["centers"])
        assume(steps < len(path) < 100)
        table = np.array([distance.cdist(case["X"], centers) for centers in path])
        closest = np.sort(table)[..., :2]
        assume(np.all(np.diff(closest) > 1e-6 * closest[..., 1:]))
        emptied = any(len(set(labels)) < len(path[0]) for labels in table.argmin(axis=2).tolist())
        return case | {"path": path, "emptied": emptied}

    draw.__doc__ = generator.__doc__
    return draw


def on_a_line(rng: Rng, n: int, rows: list[int], centers: list[int]) -> Inputs:
    """Place rows around these positions, each taken equally often."""
    X = np.repeat(rows, max(n // len(rows), 1))[:, None]
    X = rng.permutation(X + rng.uniform(-0.2, 0.2, X.shape)).round(1)
    shift = rng.integers(20, 40)
    return {"X": X + shift, "centers": rng.permutation(centers)[:, None] + float(shift)}


def deserted(rng: Rng, n: int) -> Inputs:
    """a cluster loses all its rows on the way"""
    return on_a_line(rng, n, rows=[-8, -5, 5, 8], centers=[-14, 1, 12])


def revived(rng: Rng, n: int) -> Inputs:
    """a cluster starts empty and wins rows later"""
    return on_a_line(rng, n, rows=[0, 10, 12, 14], centers=[-6, 4])


def mirrored(rng: Rng, n: int) -> Inputs:
    """rows change clusters while the sizes stay the same"""
    half, center = rng.normal(0, [4, 1], (n + 2, 2)).round(2), np.array([0.1, 1])
    return {"X": rng.permutation(np.r_[half, -half]), "centers": np.array([center, -center])}


def settled(rng: Rng, n: int) -> Inputs:
    """the centres are at rest from the start"""
    X, _, centers = typical(rng, n).values()
    return {"X": X, "centers": visited(X, centers)[-1]}


def slow(rng: Rng, n: int) -> Inputs:
    """the centres need many steps to come to rest"""
    rows, count = (190, 8) if n > 20 else (5 * n, 3)
    X = np.arange(rows)[:, None] + rng.uniform(0, 0.5, (rows, 1)).round(3)
    return {"X": rng.permutation(X), "centers": X[:count]}


def creeping(rng: Rng, n: int) -> Inputs:
    """the centres move by only tiny amounts in each step"""
    return {name: value * 2.0**-40 for name, value in slow(rng, min(n, 12)).items()}


@task(
    inputs=run(typical, steps=2),
    edges=[
        *(run(edge, steps=2) for edge in (whole, tiny, creeping, mirrored)),
        *map(run, (whole_centers, huge, one_center, unused, repeated, deserted, revived, slow)),
        run(settled, steps=0),
    ],
    sizes=SIZES[2:],
    edge_sizes=EDGE_SIZES,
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
    return vq.vq(X.astype(float), centers)[0], centers


@kmeans.picture
def draw_result(ax: Any, answer: Any, X: Array) -> None:
    draw_clusters(ax, X, *answer)


def centers_in(answer: Any) -> Any:
    if not isinstance(answer, list | tuple) or len(answer) != 2:
        raise Wrong("It is not a pair.")
    return answer[1]


@kmeans.mistake
def one_step_only(X: Array, path: list[Array]) -> tuple[Array, Array]:
    """You stop after one update. The moved centres win and lose rows, so the two steps must be
    repeated until no label changes."""
    return resting_at(X, path[:2][-1])


@one_step_only.judge
def has_these_centers(answer: Any, right: tuple[Array, Array]) -> None:
    if not matches(right[1], centers_in(answer)):
        raise Wrong("The centres are others.")


@kmeans.mistake
def stops_early(X: Array, path: list[Array]) -> tuple[Array, Array]:
    """Your centres are on the right path, but you stop before they come to rest. Neither a small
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


@kmeans.mistake
def centers_before_labels(right: tuple[Array, Array]) -> tuple[Array, Array]:
    """You return the centres first. The labels come first, and the centres second."""
    return right[::-1]
