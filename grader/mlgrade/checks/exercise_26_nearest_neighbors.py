"""Checks of k nearest neighbours, against SciPy's k-d tree. Every way to break a tie is right."""

from collections.abc import Callable
from functools import wraps
from itertools import combinations, compress, islice, permutations
from typing import Any, Protocol

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, Wrong, assume, lazy, matches, numbers, task

from ._data import HAND_SIZE, width
from ._labelled import classes, renamed

distance = lazy("scipy.spatial.distance")
spatial = lazy("scipy.spatial")
special = lazy("scipy.special")

TIE = 1e-9  # distances or votes that differ by less than this share are equal
MAX_CHOICES = 300  # ways to choose one row's neighbours
SIZES = (3, 4, 5, 6, 9, 16, 40, 100)
EDGE_SIZES = (4, 8, 30)
ORDERS = {3: 2, 4: 1, 5: 3, 6: 2, 8: 1, 40: 1.5, 41: 1, 42: 3, 43: 4.5, 60: 2.5, 200: 2}
RING = np.array([[3, 4], [-4, 3], [0, -5], [5, 0], [-3, -4], [4, -3]])  # all at distance 5


class Predictor(Protocol):
    def __call__(self, X: Array, y: Array, X_new: Array, k: int) -> list[Any]: ...
    def mistake(self, model: Callable[..., Any]) -> Any: ...


def cloud(rng: Rng, n: int, columns: int) -> Array:
    if n <= HAND_SIZE:
        return rng.integers(0, 10, (n, columns)).astype(float)
    return rng.normal(0, 1 + np.arange(columns) % 3, (n, columns)).round(2 if n < 20 else 4)


def searched(X: Array, query: Array, k: int, p: float) -> Inputs:
    return {"X": X, "query": query, "k": k, "p": p, "distances": measured(X, query, p)}


def measured(X: Array, query: Array, p: float) -> Array:
    return distance.cdist(X, [query], "minkowski", p=p).ravel()


def search(rng: Rng, n: int) -> Inputs:
    rows = cloud(rng, n, 2) if n <= HAND_SIZE else cloud(rng, n, width(rng, n))
    query = rng.integers(0, 10, 2) * 1.0 if n <= HAND_SIZE else cloud(rng, n, rows.shape[1])[0]
    inputs = searched(rows, query, max(2, 2 * n // 3), ORDERS.get(n, 2))
    assume(np.diff(np.sort(np.r_[0, inputs["distances"]])).min() > 1e-6)
    return inputs


def tied_search(rng: Rng, n: int) -> Inputs:
    """the features are integers, and several rows are equally far"""
    query = rng.integers(-3, 4, 2)
    gaps = rng.integers(-4, 5, (n // 2, 2))
    assume(gaps.any(axis=1).all())
    return searched(query + rng.permutation(np.r_[gaps, -gaps]), query, n - 1, ORDERS.get(n, 3))


def own_row(rng: Rng, n: int) -> Inputs:
    """the query is itself a row of X"""
    X, _, k, p, _ = search(rng, n).values()
    return searched(X, X[rng.integers(n)], k, p)


def whole_rows(rng: Rng, n: int) -> Inputs:
    """X holds integers and the query does not"""
    X = rng.integers(-4, 5, (n, 2))
    return searched(X, rng.integers(-2, 2, 2) + rng.uniform(0.55, 0.95, 2).round(2), n - 1, 2)


def scaled_search(rng: Rng, n: int) -> Inputs:
    """the features are tiny or huge"""
    X, query, k, p, _ = search(rng, n).values()
    unit = 1e12 if n == 8 else 1e-14
    return searched(X * unit, query * unit, k, p)


def extreme_k(rng: Rng, n: int) -> Inputs:
    """k is 1, or k is the number of rows"""
    X, query, _, p, _ = search(rng, n).values()
    return searched(X, query, 1, p) if n == 4 else searched(X[:, :1], query[:1], n, p)


def long_list(rng: Rng, n: int) -> Inputs:
    """k is large"""
    X = cloud(rng, 20 * n, 2)  # NumPy happens to sort short arrays when it partitions them
    return searched(X[1:], X[0], 15 * n, 2 if n > 8 else 20.0)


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
    inputs=search,
    edges=[tied_search, own_row, whole_rows, scaled_search, extreme_k, long_list],
    sizes=(3, 3, 4, 4, 5, 6, 8, 16, 40, 41, 42, 43, 60, 200),
    edge_sizes=EDGE_SIZES,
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
def nearest_last(distances: Array, k: int) -> list[Any]:
    """You find the right rows but list the nearest last. It comes first."""
    return ranking(distances, k)[::-1]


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
def equal_row_left_out(distances: Array, k: int) -> list[Any]:
    """You leave out a row that equals the query. It is a neighbour too: the nearest of all."""
    return ranking(np.where(distances > 0, distances, distances.max() * 2), k)


@nearest_neighbors.mistake
def tied_row_repeated(distances: Array, right: Array) -> list[Any]:
    """You look each sorted distance up again, which finds the same row for equal distances. Sort
    the row numbers along with the distances."""
    return [np.argmax(distances == distances[row]) for row in right]


@nearest_neighbors.mistake
def distances_returned(distances: Array, right: Array) -> Array:
    """You return the distances. The task asks which rows they belong to."""
    return distances[right]


@nearest_neighbors.mistake
def rows_returned(X: Array, right: Array) -> Array:
    """You return the rows themselves. The task asks for their numbers."""
    return X[right]


# The four predictors share their inputs. A generator makes classes, and `with_targets` turns
# them into numbers.


def queries(rng: Rng, n: int) -> Inputs:
    X = cloud(rng, n, 2 if n < 40 else width(rng, n))
    X_new = cloud(rng, 2 if n <= HAND_SIZE else min(2 * n, 50), X.shape[1])
    assume(distance.cdist(X, X_new).all())
    k = 3 if n < 9 else int(rng.integers(5, 9))
    return {"X": X, "y": classes(rng, n), "X_new": X_new, "k": min(k, n - 1)}


def named(rng: Rng, n: int) -> Inputs:
    """the labels are strings, or integers other than 0, 1, 2, ..."""
    inputs = queries(rng, n)
    assume(inputs["y"][0] == 1)  # the shortest word: an array sized for it cuts off the others
    X_new = np.r_[inputs["X_new"][:8], inputs["X"] + 0.25]
    return inputs | {"y": renamed(inputs["y"], n), "X_new": X_new, "k": 3 if n > 8 else 1}


def lattice(rng: Rng, n: int) -> Inputs:
    """the features are integers, and distances or votes tie"""
    side = 3 if n <= HAND_SIZE else 6
    X, X_new = rng.integers(side, size=(n, 2)) * 2, rng.integers(side, size=(2 * n, 2)) * 2 + 1
    return {"X": X, "y": classes(rng, n), "X_new": X_new, "k": 2 if n <= HAND_SIZE else 4}


def crowded(rng: Rng, n: int) -> Inputs:
    """more rows tie for the last place among the neighbours than fit"""
    k, center, label = 2 if n <= HAND_SIZE else 3, rng.integers(-5, 6, 2), rng.integers(2)
    gaps = np.r_[[[4, 0], [0, 4]][: k - 1], RING[: k + 2]]
    y, order = np.where(np.arange(len(gaps)) < k - 1, label, 1 - label), rng.permutation(len(gaps))
    return {"X": center + gaps[order] * 1.0, "y": y[order], "X_new": center[None] * 1.0, "k": k}


def copies(rng: Rng, n: int) -> Inputs:
    """some new rows equal one or more training rows"""
    # Around each site: three copies that disagree, and four close rows of a third class.
    groups = [
        np.r_[np.roll([few, many, many], turn), [near] * 4]
        for few, many, near in permutations(range(3))
        for turn in range(3)
    ]
    y = rng.permutation(groups)[: 1 if n <= HAND_SIZE else 2 if n < 20 else None]
    sites = np.column_stack([8.0 * np.arange(len(y)), rng.integers(5, size=len(y))])
    gaps = np.array([[0, 0]] * 3 + [[0.5, 0], [0, 0.75], [-0.25, 0.25], [0.5, -0.75]])
    X = (sites[:, None] + gaps).reshape(-1, 2)
    X_new = np.r_[sites, X[3::7][:3], X[4::7][:3] + 0.125]
    return {"X": X, "y": y.ravel(), "X_new": X_new, "k": 2 if n == 8 else 7}


def almost_equal(rng: Rng, n: int) -> Inputs:
    """a new row is very close to some training rows, but equals none"""
    # The nearest row loses the weighted vote to the next two, which are only a little farther.
    center, label, unit = rng.integers(1, 5, 2), rng.integers(2), 2.0 ** -(10 if n < 8 else 20)
    X = center + unit * np.array([[4, 0], [3, 4], [-5, 1], [90, 0], [0, 99]])
    y = np.array([label, 1 - label, 1 - label, label, label])
    return {"X": X, "y": y, "X_new": center[None] * 1.0, "k": 5}


def scaled(rng: Rng, n: int) -> Inputs:
    """the features are tiny or huge"""
    inputs, unit = queries(rng, n), {4: 1e-7, 8: 1e12}.get(n, 1e-20)
    return inputs | {"X": inputs["X"] * unit, "X_new": inputs["X_new"] * unit}


def mixed_dtypes(rng: Rng, n: int) -> Inputs:
    """X holds integers and the new rows do not"""
    inputs = queries(rng, n)
    return inputs | {"X": inputs["X"].round().astype(int), "X_new": inputs["X_new"] + 0.75}


def extremes(rng: Rng, n: int) -> Inputs:
    """k is 1 or the number of rows, or there is a single column or new row"""
    X, y, X_new, k = queries(rng, n).values()
    if n == 30:
        return {"X": X[:, :1], "y": y, "X_new": X_new[:9, :1], "k": k}
    return {"X": X, "y": y, "X_new": X_new[: 1 if n == 4 else 9], "k": 1 if n == 4 else n}


def with_targets(generator: Callable[[Rng, int], Inputs]) -> Callable[[Rng, int], Inputs]:
    @wraps(generator)
    def generate(rng: Rng, n: int) -> Inputs:
        inputs = generator(rng, n)
        rows = len(inputs["y"])
        if rows >= 10:
            return inputs | {"y": rng.normal(rows / 2, rows, rows).round(3)}
        return inputs | {"y": (rng.permutation(rows) - rows // 3) ** 3 * 3 + rng.integers(1, 9) / 2}

    return generate


def whole_targets(rng: Rng, n: int) -> Inputs:
    """the targets are integers"""
    return queries(rng, n) | {"y": rng.integers(-20, 20, n)}


def tiny_targets(rng: Rng, n: int) -> Inputs:
    """the targets are tiny"""
    return queries(rng, n) | {"y": rng.uniform(1e-6, 1e-5, n)}


SITUATIONS = [lattice, crowded, copies, almost_equal, scaled, mixed_dtypes, extremes]
FOR_CLASSES: dict[str, Any] = {
    "inputs": queries,
    "edges": [named, *SITUATIONS],
    "sizes": SIZES,
    "edge_sizes": EDGE_SIZES,
}
FOR_TARGETS: dict[str, Any] = FOR_CLASSES | {
    "inputs": with_targets(queries),
    "edges": [whole_targets, tiny_targets, *map(with_targets, SITUATIONS)],
}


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


def falling(power: float) -> Callable[[Array], Array]:
    """Return weights that fall as this power of the distance; a distance of 0 outweighs all."""
    return lambda d: special.softmax(-power * np.log(d + 1e-200), axis=1)


def unscaled(d: Array) -> Array:
    """Return the weights of `falling(2)` before they are made to sum to 1."""
    weights, nearest = falling(2)(d), d[:, :1]
    return weights / weights[:, :1] / np.where(nearest > 0, nearest, 1) ** 2


def winners(labels: Array, weights: Array) -> list[list[Any]]:
    names = sorted(set(labels.ravel().tolist()))
    votes = np.einsum("ik,ikc->ic", weights, labels[..., None] == names)
    best = votes >= votes.max(axis=1, keepdims=True) * (1 - TIE)
    return [list(compress(names, row)) for row in best.tolist()]


def means(targets: Array, weights: Array) -> list[list[Any]]:
    return np.einsum("ik,ik->i", targets, weights)[:, None].tolist()


def predictions(
    X: Array,
    y: Array,
    X_new: Array,
    k: int,
    decide: Callable[[Array, Array], Any],
    weigh: Callable[[Array], Array],
    p: float = 2,
) -> list[Any]:
    """Return, for each new row, all the predictions that some choice of neighbours gives."""
    owners, rows, distances = neighbourhoods(X, X_new, k, p)
    found: list[dict[Any, None]] = [{} for _ in X_new]
    for new, outcomes in zip(owners, decide(y[rows], weigh(distances)), strict=True):
        found[new] |= dict.fromkeys(outcomes)
    return [OneOf(options) if len(options) > 1 else next(iter(options)) for options in found]


@task(
    **FOR_CLASSES,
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
    return predictions(X, y, X_new, k, winners, falling(0))


@task(
    **FOR_TARGETS,
    formula=r"\hat{y} = \frac{1}{k} \sum_{i \in N_k(x)} y_i",
    hints=[
        "Similar rows should have similar targets, so average those of the k nearest.",
        "Your nearest_neighbors with p = 2 gives row numbers, which select targets from y.",
        "For each new row, find the neighbours and take the mean of their targets. Collect the "
        "means as floats, even if y holds integers.",
    ],
)
def knn_regress(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    return predictions(X, y, X_new, k, means, falling(0))


@task(
    **FOR_CLASSES,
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
    return predictions(X, y, X_new, k, winners, falling(2))


@task(
    **FOR_TARGETS,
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
    return predictions(X, y, X_new, k, means, falling(2))


def add_search_mistakes(predictor: Predictor, decide: Any, power: int) -> None:
    """Add the mistakes in finding the neighbours, which are the same for every predictor."""
    weigh = falling(power)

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
        """All the training rows have a say in your prediction. Only the k nearest should."""
        return predictor(X, y, X_new, len(X))

    @predictor.mistake
    def manhattan_neighbors(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """You measure by Manhattan distance. The predictors use the Euclidean one, with p = 2."""
        return predictions(X, y, X_new, k, decide, weigh, p=1)

    @predictor.mistake
    def nearest_is_skipped(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """You skip the nearest row, as if it were the new row itself. It counts like any other."""
        reach = min(k + 1, len(X))
        return predictions(
            X, y, X_new, reach, lambda near, w: decide(near[:, 1:], w), lambda d: weigh(d[:, 1:])
        )


def add_weight_mistakes(predictor: Predictor, decide: Any) -> None:
    """Add the mistakes in weighting, which are the same for votes and for means."""

    def weighted(X: Array, y: Array, X_new: Array, k: int, weigh: Any) -> list[Any]:
        return predictions(X, y, X_new, k, decide, weigh)

    @predictor.mistake
    def inverse_distance(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """You weight by 1/d, as scikit-learn's weights="distance" does. This course uses 1/d², so
        that influence fades faster."""
        return weighted(X, y, X_new, k, falling(1))

    @predictor.mistake
    def squared_twice(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """You weight by 1/d⁴: the distances that you square are squared already."""
        return weighted(X, y, X_new, k, falling(4))

    @predictor.mistake
    def not_weighted(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """All your neighbours count equally. Here the nearer ones count more, by 1/d²."""
        return weighted(X, y, X_new, k, falling(0))

    @predictor.mistake
    def farther_counts_more(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """You weight by d², so the farthest neighbour has the most say. The weight is 1/d²."""
        return weighted(
            X, y, X_new, k, lambda d: falling(-2)(np.where(d.all(1)[:, None], d, d == 0))
        )

    @predictor.mistake
    def first_equal_row_only(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """When several neighbours lie at distance 0, you follow just one of them. All of those
        count, equally."""
        both = zip(predictor(X, y, X_new, k), predictor(X, y, X_new, 1), strict=True)
        apart = distance.cdist(X_new, X).all(axis=1)
        return [usual if far else one for far, (usual, one) in zip(apart, both, strict=True)]

    @predictor.mistake
    def equal_rows_ignored(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """A neighbour at distance 0 gets little or no weight. It is the best evidence there is:
        such neighbours alone decide."""
        return weighted(X, y, X_new, k, lambda d: falling(2)(np.where(d > 0, d, 1e100)))

    @predictor.mistake
    def tiny_distances_blurred(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """Your weights are wrong for tiny distances, as they are with an added constant or a test
        for nearly 0. Only a distance of exactly 0 is special; the scale must not matter."""
        return weighted(X, y, X_new, k, lambda d: falling(2)(d + 1e-12))

    def only_at_tiny_distances(answer: Any, right: list[Any], X: Array, X_new: Array) -> None:
        gaps = np.abs(X[:, None] - X_new).max(axis=2)
        if not (
            np.count_nonzero(gaps[gaps < 0.01]) or matches(right, answer, rtol=1e-4, atol=1e-3)
        ):
            raise Wrong("It differs at ordinary distances too.")

    tiny_distances_blurred.judge(only_at_tiny_distances)


@knn_classify.mistake
def weighted_vote(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    """Your nearer neighbours have more say. In this task each of the k has one vote."""
    return weighted_knn_classify(X, y, X_new, k)


@knn_classify.mistake
def labels_averaged(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    """You round the mean of the labels. Labels are names: a 0 and a 2 do not make a 1. Count the
    votes for each."""
    return predictions(
        X, y.astype(float), X_new, k, lambda near, _: near.mean(1)[:, None].round(), falling(0)
    )


def add_label_mistakes(predictor: Predictor) -> None:
    @predictor.mistake
    def positions_not_labels(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
        """You return the winner's position among the sorted classes. That is the label only if
        the labels are 0, 1, 2, ...: return the label itself."""
        return predictor(X, np.unique(y, return_inverse=True)[1], X_new, k)

    @predictor.mistake
    def labels_as_positions(y: Array, right: list[Any]) -> list[Any]:
        """You count the votes with the labels as positions, which fails for strings and negative
        numbers. Labels can be anything."""
        if y.dtype.kind == "U" or y.min() < 0:
            raise IndexError
        return right

    @predictor.mistake
    def labels_as_numbers(y: Array, right: list[Any]) -> list[Any]:
        """Your code needs the labels to be numbers, as it does if it collects them in an array of
        zeros. They may be strings."""
        y.astype(float)
        return right

    @predictor.mistake
    def labels_cut_short(X: Array, y: Array, X_new: Array, k: int, right: list[Any]) -> list[Any]:
        """Your string labels are cut to one letter. An array made with dtype=str has room for no
        more: collect the labels in a list, or use the dtype of y."""
        return predictor(X, y.astype("U1"), X_new, k) if y.dtype.kind == "U" else right


@knn_regress.mistake
def median_target(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    """You return the median of the neighbours' targets. The prediction is their mean."""
    return predictions(X, y, X_new, k, lambda near, _: np.median(near, 1)[:, None], falling(0))


@knn_regress.mistake
def weighted_mean(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    """Your nearer neighbours count for more. In this task all k count equally."""
    return weighted_knn_regress(X, y, X_new, k)


@weighted_knn_regress.mistake
def divided_by_k(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    """You divide by k where the total of the weights belongs. The prediction then
    depends on the units of the features."""
    return predictions(X, y, X_new, k, means, lambda d: unscaled(d) / k)


@weighted_knn_regress.mistake
def weights_not_normalized(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    """You add up weight times target without dividing by the total of the weights. The prediction
    then depends on the units of the features."""
    return predictions(X, y, X_new, k, means, unscaled)


@weighted_knn_regress.mistake
def divided_by_zero(X: Array, X_new: Array, right: list[Any]) -> list[Any]:
    """A neighbour at distance 0 makes you divide by zero. If there are such neighbours, the
    prediction is the plain mean of their targets."""
    if not distance.cdist(X, X_new).all():
        raise ZeroDivisionError
    return right


@weighted_knn_regress.mistake
def equal_rows_weigh_one(X: Array, y: Array, X_new: Array, k: int) -> list[Any]:
    """A neighbour at distance 0 gets a weight of 1 beside the others, so a near row can outweigh
    an equal one. If there are such neighbours, they alone decide."""
    return predictions(X, y, X_new, k, means, lambda d: falling(2)(np.where(d > 0, d, 1)))


def add_target_mistakes(predictor: Predictor, power: int) -> None:
    @predictor.mistake
    def stored_as_integers(X: Array, y: Array, X_new: Array, k: int, right: Any) -> list[Any]:
        """For integer targets your predictions lose their fractions, as they do in an array with
        the dtype of y. A mean needs floats."""

        def truncated(near: Array, weights: Array) -> list[list[Any]]:
            return np.trunc(np.add(means(near, weights), [0, -1e-9, 1e-9])).tolist()

        whole = y.dtype.kind == "i"
        return predictions(X, y, X_new, k, truncated, falling(power)) if whole else right


add_search_mistakes(knn_classify, winners, 0)
add_search_mistakes(knn_regress, means, 0)
add_search_mistakes(weighted_knn_classify, winners, 2)
add_search_mistakes(weighted_knn_regress, means, 2)
add_label_mistakes(knn_classify)
add_label_mistakes(weighted_knn_classify)
add_target_mistakes(knn_regress, 0)
add_target_mistakes(weighted_knn_regress, 2)
add_weight_mistakes(weighted_knn_classify, winners)
add_weight_mistakes(weighted_knn_regress, means)


def plane(ax: Any, X: Array) -> Array:
    """Label the axes, and return where to draw the rows: at their first two columns."""
    more = f" (of {X.shape[1]}; the rest are not shown)" if X.shape[1] > 2 else ""
    ax.set(xlabel=f"column 0{more}", ylabel="column 1" if X.shape[1] > 1 else "")
    return np.column_stack([X, np.zeros(len(X))])[:, :2]


@nearest_neighbors.picture
def ranks(ax: Any, answer: Any, X: Array, query: Array) -> None:
    rows = plane(ax, X)
    ax.scatter(*rows.T, marker="o", label="row of X")
    ax.scatter(*plane(ax, query[None]).T, marker="*", s=150, label="query")
    for place, row in enumerate(np.asarray(answer)[:12], 1):
        ax.annotate(f"#{place}", rows[int(row)], xytext=(4, 4), textcoords="offset points")
    ax.margins(0.15)
    ax.legend(fontsize="small")


@knn_classify.picture
@weighted_knn_classify.picture
def predicted_classes(ax: Any, answer: Any, X: Array, y: Array, X_new: Array) -> None:
    rows, new = plane(ax, X), plane(ax, X_new)
    for i, (label, marker) in enumerate(zip(np.unique(y), "o^sD", strict=False)):
        ax.scatter(*rows[y == label].T, marker=marker, c=f"C{i}", s=20, label=f"class {label}")
        given = new[np.asarray(answer) == label].T
        ax.scatter(*given, marker=marker, fc="none", ec=f"C{i}", s=120, label=f"predicted {label}")
    ax.margins(0.15)
    ax.legend(fontsize="small")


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
    ax.margins(0.15)
    ax.legend(fontsize="small")
