"""Checks of k nearest neighbours, against SciPy's k-d tree. Every way to break a tie is right."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, compress, islice, permutations
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Inputs,
    Labels,
    Numbers,
    OneOf,
    Parameter,
    Rng,
    Task,
    Wrong,
    assume,
    lazy,
    matches,
    numbers,
    task,
)

from ._data import HAND_SIZE, width
from ._groups import plane

distance = lazy("scipy.spatial.distance")
spatial = lazy("scipy.spatial")

TIE = 1e-9  # distances or votes that differ by less than this share are equal
MAX_CHOICES = 300  # ways to choose one row's neighbours
RING = np.array([[3, 4], [-4, 3], [0, -5], [5, 0], [-3, -4], [4, -3]])  # all at distance 5

Features = partial(Numbers, tiny=1e-20, huge=1e12, far=True)
K = Parameter(1, 2, the_number_of_rows=lambda X: len(X))


def cloud(rng: Rng, n: int, columns: int) -> Array:
    if n <= HAND_SIZE:
        return rng.integers(0, 10, (n, columns)).astype(float)
    return rng.normal(0, 1 + np.arange(columns) % 3, (n, columns)).round(2 if n < 20 else 4)


def measured(X: Array, query: Array, p: float) -> Array:
    return distance.cdist(X, [query], "minkowski", p=p).ravel()


def k_fits(X: Array, k: int) -> Inputs:
    return {"k": len(X)} if k > len(X) else {}


def search(rng: Rng, n: int, p: float = 0) -> Inputs:
    columns, p = width(rng, n), p or (1, 2, 2, 3, 1.5, 4.5)[rng.integers(6)]
    X, query = cloud(rng, n, columns), cloud(rng, n, columns)[0]
    assume(np.diff(np.sort(np.r_[0, measured(X, query, p)])).min() > 1e-6)
    return {"X": X, "query": query, "k": max(2, 2 * n // 3), "p": p}


def ranking(distances: Array, k: int) -> list[Any]:
    """Return the k rows with the least distances, each with the rows that could take its place."""
    order = np.argsort(distances, kind="stable")
    ranked = distances[order]
    starts, ends = (np.searchsorted(ranked, ranked + abs(ranked) * TIE * s) for s in (-1, 1))
    return [
        OneOf([order[i], *order[starts[i] : ends[i]]]) if ends[i] - starts[i] > 1 else order[i]
        for i in range(min(k, len(order)))
    ]


@task(
    inputs=[
        search,
        Cases(search, 3, 200, p=2),
        *(Cases(search, 4, 40, p=p, shows="p_ignored") for p in (1, 3)),
        Cases(search, 6, 40, p=2.5, shows="p_truncated"),
    ],
    sizes=(3, 4, 5, 8, 16, 60),
    edges=[Cases(search, 600, p=2, when="k is large")],  # np.argpartition sorts short arrays
    vary={"X": Features(), "query": Features("columns"), "k": K, "p": Parameter(1.0, 12)},
    vary_sizes=(4, 30),
    longest={"rows": 1100, "columns": 40},
    prepare=lambda X, query, k, p: k_fits(X, k) | {"distances": measured(X, query, p)},
    formula=r"d_i = \left( \sum_j |X_{ij} - q_j|^p \right)^{1/p}",
    hints=[
        "Measure how far every row is from the query, and rank the rows by that.",
        "You need the positions of the smallest distances, not the distances: see np.argsort.",
        "Compute one Minkowski distance per row, sort the row numbers by it, and keep the first k.",
    ],
)
def nearest_neighbors(X: Array, query: Array, k: int, p: float) -> Array:
    return spatial.KDTree(X).query(query, range(1, k + 1), p=p)[1]


def row_numbers(answer: Any, k: int, n: int) -> Array:
    rows = numbers(answer, (k,))
    if not np.isin(rows, np.arange(n)).all():
        raise Wrong(f"Your answer should hold row numbers: whole numbers from 0 to {n - 1}.")
    return rows.astype(int)


@nearest_neighbors.judge
def nearest_first(answer: Any, right: Array, distances: Array) -> None:
    rows = row_numbers(answer, len(right), len(distances))
    if len(set(rows)) < len(rows):
        raise Wrong("Your answer names a row twice. Equally distant rows are still different rows.")
    for place, (row, best) in enumerate(zip(rows, right, strict=True)):
        if abs(distances[row] - distances[best]) > TIE * distances[best]:
            raise Wrong(
                f"Entry [{place}] of your answer is row {row}, at distance {distances[row]:.7g}. "
                f"That place belongs to a row at distance {distances[best]:.7g}, such as {best}."
            )


@nearest_neighbors.mistake
def farthest_rows(distances: Array, k: int) -> list[Any]:
    """You return the farthest rows. The nearest have the smallest distances."""
    return ranking(-distances, k)


@nearest_neighbors.mistake
def not_by_distance(right: Array) -> Array:
    """You find the right rows but do not list them nearest first. A mask or a partition selects
    rows without ranking them."""
    return np.sort(right)


@not_by_distance.judge
def in_any_order(answer: Any, right: Array, distances: Array) -> None:
    rows = np.unique(row_numbers(answer, len(right), len(distances)))
    if len(rows) < len(right) or distances[rows].max() > distances[right].max() * (1 + TIE):
        raise Wrong("They are other rows.")


@nearest_neighbors.mistake
def p_ignored(X: Array, query: Array, k: int) -> list[Any]:
    """You rank by Euclidean distance whatever p is. Another p can make other rows the nearest."""
    return ranking(measured(X, query, 2), k)


@nearest_neighbors.mistake
def p_truncated(X: Array, query: Array, k: int, p: float) -> list[Any]:
    """You drop the fraction of p. Any p from 1 up gives a distance, such as 1.5."""
    return ranking(measured(X, query, int(p)), k)


@nearest_neighbors.mistake
def nearest_skipped(distances: Array, k: int) -> list[Any]:
    """You skip the nearest row, as if it were the query itself. Every row of X is a candidate."""
    return ranking(distances, k + 1)[1:]


@nearest_neighbors.mistake
def tied_row_repeated(distances: Array, right: Array) -> list[Any]:
    """You look each sorted distance up again, which finds the same row for equal distances. Sort
    the row numbers along with the distances."""
    return [np.argmax(distances == distances[row]) for row in right]


@tied_row_repeated.judge
def at_the_right_distances(answer: Any, right: list[int], distances: Array) -> None:
    rows = row_numbers(answer, len(right), len(distances))
    if not np.allclose(distances[rows], distances[right], TIE, 0):
        raise Wrong("They are at other distances.")


@nearest_neighbors.mistake
def distances_returned(distances: Array, right: Array) -> Array:
    """You return the distances. The task asks which rows they belong to."""
    return distances[right]


def classes(rng: Rng, n: int) -> Array:
    """Return n labels from 0 up, shuffled, of which each occurs."""
    count = 2 if n <= HAND_SIZE else int(rng.integers(3, 5))
    free = rng.choice(count, n - count, p=rng.dirichlet(np.full(count, 4)))
    return rng.permutation(np.r_[np.arange(count), free])


def labelled(rng: Rng, n: int, k: int = 0) -> Inputs:
    """Return rows whose distances from a new row all differ, and are not 0."""
    X = cloud(rng, n, 2 if n < 20 else width(rng, n))
    X_new = cloud(rng, 2 if n <= HAND_SIZE else min(2 * n, 30), X.shape[1])
    assume(np.diff(np.sort(distance.cdist(X_new, X)), prepend=0).all())
    k = k or (min(3, n - 1) if n < 9 else int(rng.integers(4, 9)))
    return {"X": X, "y": classes(rng, n), "X_new": X_new, "k": k}


def with_targets(rng: Rng, n: int) -> Inputs:
    y = rng.normal(5, 20, n).round(1 if n <= HAND_SIZE else 3)
    return labelled(rng, n) | {"y": y}


def crowded(rng: Rng, n: int) -> Inputs:
    """more rows tie for the last place among the neighbours than fit"""
    k, center, label = n // 2, rng.integers(-5, 6, 2), rng.integers(2)
    gaps = np.r_[[[4, 0], [0, 4]][: k - 1], RING[: k + 2]]
    y, order = np.where(np.arange(len(gaps)) < k - 1, label, 1 - label), rng.permutation(len(gaps))
    return {"X": center + gaps[order] * 1.0, "y": y[order], "X_new": center[None] * 1.0, "k": k}


def copies(rng: Rng, n: int, k: int = 7, unit: float = 1) -> Inputs:
    """some new rows equal one or more training rows"""
    # Around each site: three copies that disagree, and four close rows of a third class.
    groups = [
        np.r_[np.roll([few, many, many], turn), [near] * 4]
        for few, many, near in permutations(range(3))
        for turn in range(3)
    ]
    y = rng.permutation(groups)[: n // 7]
    sites = np.column_stack([8.0 * np.arange(len(y)), rng.integers(5, size=len(y))])
    gaps = np.array([[0, 0]] * 3 + [[0.5, 0], [0, 0.75], [-0.25, 0.25], [0.5, -0.75]])
    X = (sites[:, None] + gaps).reshape(-1, 2)
    return {"X": X * unit, "y": y.ravel(), "X_new": np.r_[sites, X[3::7][:3]] * unit, "k": k}


def almost_equal(rng: Rng, n: int, unit: float) -> Inputs:
    """a new row is very close to some training rows, but equals none"""
    # The nearest row loses the weighted vote to the next two, which are only a little farther.
    center, label = rng.integers(1, 5, 2), rng.integers(2)
    X = center + unit * np.array([[4, 0], [3, 4], [-5, 1], [90, 0], [0, 99]])
    y = np.array([label, 1 - label, 1 - label, label, label])
    return {"X": X, "y": y, "X_new": center[None] * 1.0, "k": 5}


def dominant(rng: Rng, n: int) -> Inputs:
    """one neighbour is far nearer than the others"""
    case = labelled(rng, n)
    return case | {"X_new": case["X"][:1] + 2**-12, "y": 1000 * np.arange(n)}


ROWS = {"X": Features("rows columns"), "X_new": Features("new_rows columns"), "k": K}
predictor_task = partial(
    task,
    sizes=(3, 4, 5, 6, 9, 16, 40, 100),
    edges=[
        Cases(crowded, 5, 7),
        Cases(copies, 7, 126),
        Cases(copies, 14, k=2),
        Cases(copies, 7, unit=2**-60),
        Cases(dominant, 4),
        Cases(labelled, 120, k=55, when="k is large"),
        *(Cases(almost_equal, 5, unit=unit) for unit in (2**-10, 2**-20)),
    ],
    vary_sizes=(4, 12),
    longest={"rows": 520, "new_rows": 260, "columns": 20},
    prepare=k_fits,
)
classifier = partial(predictor_task, inputs=labelled, vary=ROWS | {"y": Labels("rows")})
regressor = partial(
    predictor_task, inputs=with_targets, vary=ROWS | {"y": Numbers("rows", unit="targets")}
)


def neighbourhoods(X: Array, X_new: Array, k: int, p: float) -> tuple[list[int], Array, Array]:
    """List every legal choice of neighbours: its new row, its rows of X and their distances."""
    reach = min(len(X), k + 12)
    distances, rows = spatial.KDTree(X).query(X_new, range(1, reach + 1), p=p)
    last = distances[:, [k - 1]]
    sure, possible = ((distances <= last * (1 + side * TIE)).sum(axis=1) for side in (-1, 1))
    if (possible == k).all():
        return list(range(len(X_new))), rows[:, :k], distances[:, :k]
    owners, places = [], []
    for new, (start, end) in enumerate(zip(sure * (last > 0).ravel(), possible, strict=True)):
        choices = list(islice(combinations(range(start, end), k - start), MAX_CHOICES))
        assume(len(choices) < MAX_CHOICES and (end < reach or reach == len(X)))
        owners += [new] * len(choices)
        places += [(*range(start), *choice) for choice in choices]
    chosen = np.array(owners)[:, None], np.array(places)
    return owners, rows[chosen], distances[chosen]


def falling(power: float, d: Array) -> Array:
    """Return weights that fall as this power of the distance; a distance of 0 outweighs all."""
    logarithms = -power * np.log(d + 1e-200)
    weights = np.exp(logarithms - logarithms.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


equal, inverse_square = partial(falling, 0), partial(falling, 2)


def winners(labels: Array, weights: Array) -> list[list[Any]]:
    names = sorted(set(labels.ravel().tolist()))
    votes = np.einsum("ik,ikc->ic", weights, labels[..., None] == names)
    best = votes >= votes.max(axis=1, keepdims=True) * (1 - TIE)
    return [list(compress(names, row)) for row in best.tolist()]


def means(targets: Array, weights: Array) -> list[list[Any]]:
    return np.einsum("ik,ik->i", targets, weights)[:, None].tolist()


def predictions(
    decide: Callable[[Array, Array], Any],
    weigh: Callable[[Array], Array],
    X: Array,
    y: Array,
    X_new: Array,
    k: int,
    p: float = 2,
) -> list[Any]:
    """Return, for each new row, all the predictions that some choice of neighbours gives."""
    owners, rows, distances = neighbourhoods(X, X_new, k, p)
    found: list[dict[Any, None]] = [{} for _ in X_new]
    for new, outcomes in zip(owners, decide(y[rows], weigh(distances)), strict=True):
        found[new] |= dict.fromkeys(outcomes)
    return [OneOf(options) if len(options) > 1 else next(iter(options)) for options in found]


@classifier(
    formula=r"\hat{y} = \arg\max_c \sum_{i \in N_k(x)} [y_i = c]",
    hints=[
        "Each new row asks its k nearest training rows for their labels, and follows the majority.",
        "Your nearest_neighbors with p = 2 gives row numbers, which select labels from y. "
        "np.unique can count labels of any kind.",
        "For each new row, find the neighbours, count each label among them, and keep the label "
        "with the highest count: the label itself, not its position.",
    ],
)
def knn_classify(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    return predictions(winners, equal, X, y, X_new, k)


@regressor(
    formula=r"\hat{y} = \frac{1}{k} \sum_{i \in N_k(x)} y_i",
    hints=[
        "Similar rows should have similar targets, so average those of the k nearest.",
        "Your nearest_neighbors with p = 2 gives row numbers, which select targets from y.",
        "For each new row, find the neighbours and take the mean of their targets. Collect the "
        "means as floats, even if y holds integers.",
    ],
)
def knn_regress(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    return predictions(means, equal, X, y, X_new, k)


@classifier(
    formula=r"\hat{y} = \arg\max_c \sum_{i \in N_k(x)} \frac{[y_i = c]}{d_i^2}",
    hints=[
        "The neighbours still vote, but one that is twice as far has a quarter of the say.",
        "You need the neighbours' distances as well as their labels. A distance of 0 has no "
        "finite weight, so treat it before you divide.",
        "For each new row, give each neighbour 1/d²; but if any is at distance 0, give those 1 "
        "and the others 0. Total the weights per label, and keep the label with the most.",
    ],
)
def weighted_knn_classify(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    return predictions(winners, inverse_square, X, y, X_new, k)


@regressor(
    formula=r"\hat{y} = \frac{\sum_{i \in N_k(x)} y_i / d_i^2}{\sum_{i \in N_k(x)} 1 / d_i^2}",
    hints=[
        "This is a weighted mean, in which a neighbour twice as far counts a quarter as much.",
        "A weighted mean divides by the total of the weights, not by k. A distance of 0 has no "
        "finite weight, so treat it before you divide.",
        "For each new row, give each neighbour 1/d²; but if any is at distance 0, give those 1 "
        "and the others 0. Add up weight times target, and divide by the total weight.",
    ],
)
def weighted_knn_regress(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    return predictions(means, inverse_square, X, y, X_new, k)


def add_search_mistakes(predictor: Task, decide: Any, weigh: Any) -> None:
    """Add the mistakes in finding the neighbours, which are the same for every predictor."""

    @predictor.mistake
    def nearest_only(X: Array, y: Array, X_new: Array) -> list[Any]:
        """You follow the single nearest row, whatever k is. All k neighbours have a say."""
        return predictor(X, y, X_new, 1)

    @predictor.mistake
    def one_neighbor_more(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """You use k + 1 neighbours, one too many."""
        return predictor(X, y, X_new, min(k + 1, len(X)))

    @predictor.mistake
    def all_rows_count(X: Array, y: Array, X_new: Array) -> list[Any]:
        """You give all the training rows a say. Only the k nearest have one."""
        return predictor(X, y, X_new, len(X))

    @predictor.mistake
    def manhattan_neighbors(**case: Any) -> list[Any]:
        """You measure by Manhattan distance. The predictors use the Euclidean one, with p = 2."""
        return predictions(decide, weigh, **case, p=1)


def add_weight_mistakes(predictor: Task, decide: Any) -> None:
    """Add the mistakes in weighting, which are the same for votes and for means."""

    @predictor.mistake
    def inverse_distance(**case: Any) -> list[Any]:
        """You weight by 1/d, as scikit-learn's weights="distance" does. This course uses 1/d², so
        that influence fades faster."""
        return predictions(decide, partial(falling, 1), **case)

    @predictor.mistake
    def squared_twice(**case: Any) -> list[Any]:
        """You weight by 1/d⁴. That happens if the distances that you square are squared already."""
        return predictions(decide, partial(falling, 4), **case)

    @predictor.mistake
    def farther_counts_more(**case: Any) -> list[Any]:
        """You weight by d², so the farthest neighbour has the most say. The weight is 1/d²."""
        return predictions(decide, lambda d: falling(-2, np.where(d[:, :1] > 0, d, d == 0)), **case)

    @predictor.mistake
    def first_equal_row_only(X: Array, y: Array, X_new: Array, right: list[Any]) -> list[Any]:
        """You follow just one of several neighbours at distance 0. All of those count, equally."""
        apart, nearest = distance.cdist(X_new, X).all(axis=1), predictor(X, y, X_new, 1)
        return [right[i] if apart[i] else nearest[i] for i in range(len(X_new))]

    @predictor.mistake(minor=True)
    def tiny_distances_blurred(**case: Any) -> list[Any]:
        """Your weights are wrong for tiny distances, as they are with an added constant or a test
        for nearly 0. Only a distance of exactly 0 is special; the scale must not matter."""
        return predictions(decide, lambda d: inverse_square(d + 1e-12), **case)

    @tiny_distances_blurred.judge
    def only_at_tiny_distances(answer: Any, right: list[Any], X: Array, X_new: Array) -> None:
        gaps = distance.cdist(X, X_new, "chebyshev")
        is_tiny = gaps[gaps < max(0.01, 1e-4 * np.abs(X_new).min())].any()
        if not (is_tiny or matches(right, answer, rtol=1e-4, atol=1e-3)):
            raise Wrong("It differs at ordinary distances too.")


def add_label_mistakes(predictor: Task) -> None:
    @predictor.mistake
    def positions_not_labels(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """You return the winner's position among the sorted classes. That is the label only if
        the labels are 0, 1, 2, ...: return the label itself."""
        return predictor(X, np.unique(y, return_inverse=True)[1], X_new, k)

    @predictor.mistake(raises=(IndexError, MemoryError, TypeError, ValueError))
    def labels_as_positions(y: Array, right: list[Any]) -> list[Any]:
        """You count the votes with the labels as positions, as np.bincount does. Labels may also
        be strings, or negative or huge numbers."""
        if y.dtype.kind == "U" or not 0 <= y.min() <= y.max() < 2**40:
            raise IndexError
        return right


def add_target_mistakes(predictor: Task, weigh: Any) -> None:
    def truncated(targets: Array, weights: Array) -> list[list[Any]]:
        return np.trunc(np.add(means(targets, weights), [0, -1e-9, 1e-9])).tolist()

    @predictor.mistake
    def stored_as_integers(right: list[Any], **case: Any) -> list[Any]:
        """For integer targets your predictions lose their fractions, as they do in an array with
        the dtype of y. A mean needs floats."""
        return predictions(truncated, weigh, **case) if case["y"].dtype.kind == "i" else right


add_search_mistakes(knn_classify, winners, equal)
add_search_mistakes(knn_regress, means, equal)
add_search_mistakes(weighted_knn_classify, winners, inverse_square)
add_search_mistakes(weighted_knn_regress, means, inverse_square)
add_label_mistakes(knn_classify)
add_label_mistakes(weighted_knn_classify)
add_target_mistakes(knn_regress, equal)
add_target_mistakes(weighted_knn_regress, inverse_square)
add_weight_mistakes(weighted_knn_classify, winners)
add_weight_mistakes(weighted_knn_regress, means)


@knn_regress.mistake
def median_target(**case: Any) -> list[Any]:
    """You return the median of the neighbours' targets. The prediction is their mean."""
    return predictions(lambda targets, _: np.median(targets, 1)[:, None], equal, **case)


@weighted_knn_regress.mistake
def divided_by_k(k: int, **case: Any) -> OneOf:
    """You divide by k where the total of the weights belongs. The prediction then depends on the
    units of the features."""

    def weigh(at_zero: Any, d: Array) -> Array:
        return np.where(d[:, :1] > 0, d**-2 / k, at_zero(d))

    rules = inverse_square, lambda d: (d == 0) / k
    return OneOf(predictions(means, partial(weigh, rule), k=k, **case) for rule in rules)


@weighted_knn_regress.mistake
def divided_by_zero(X: Array, X_new: Array, right: list[Any]) -> list[Any]:
    """You divide by zero for a neighbour at distance 0. If there are such neighbours, the
    prediction is the plain mean of their targets."""
    if not distance.cdist(X, X_new).all():
        raise ZeroDivisionError
    return right


@nearest_neighbors.picture
def ranks(ax: Any, answer: Any, X: Array, query: Array) -> None:
    rows = plane(ax, X)
    ax.scatter(*rows.T, marker="o", label="row of X")
    ax.scatter(*plane(ax, query[None]).T, marker="*", s=150, label="query")
    for place, row in enumerate(np.asarray(answer)[:12], 1):
        ax.annotate(f"#{place}", rows[int(row)], xytext=(4, 4), textcoords="offset points")
    ax.margins(0.2)
    ax.legend()


@knn_classify.picture
@weighted_knn_classify.picture
def predicted_classes(ax: Any, answer: Any, X: Array, y: Array, X_new: Array) -> None:
    rows, new = plane(ax, X), plane(ax, X_new)
    for i, label in enumerate(np.unique(y)):
        marker, color = "o^sDv"[i % 5], f"C{i}"
        ax.scatter(*rows[y == label].T, marker=marker, c=color, s=20, label=f"class {label}")
        ax.scatter(*new[np.asarray(answer) == label].T, marker=marker, fc="none", ec=color, s=120)
    ax.scatter([], [], fc="none", ec="gray", s=120, label="outline: prediction")
    ax.margins(0.2)
    ax.legend()


@knn_regress.picture
@weighted_knn_regress.picture
def predicted_targets(ax: Any, answer: Any, X: Array, y: Array, X_new: Array) -> None:
    if len(X) + len(X_new) > 12:  # too many to label
        ax.plot(np.asarray(answer, dtype=float), "*")
        ax.set(xlabel="new row", ylabel="prediction")
        return
    for rows, targets, marker, name in ((X, y, "o", "target"), (X_new, answer, "*", "prediction")):
        places = plane(ax, rows)
        ax.scatter(*places.T, marker=marker, s=30 if marker == "o" else 150, label=name)
        for place, target in zip(places, targets, strict=True):
            ax.annotate(f"{target:.4g}", place, xytext=(5, 5), textcoords="offset points")
    ax.margins(0.2)
    ax.legend()
