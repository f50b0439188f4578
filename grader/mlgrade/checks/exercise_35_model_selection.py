"""Checks of splitting and model selection, against scikit-learn's where it has them."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Inputs,
    OneOf,
    Rng,
    Unordered,
    Wrong,
    assume,
    lazy,
    matches,
    numbers,
    sealed,
    task,
)

from ._data import values
from ._groups import NUMBERS, WORDS, blobs, named

selection = lazy("sklearn.model_selection")

SPLITS = 48
PARTS = ("X_train", "X_test", "y_train", "y_test")

Row = tuple[Any, ...]  # the features, and then the target
Split = tuple[list[Row], list[Row]]


def table(rng: Rng, n: int, columns: int = 2) -> Inputs:
    """Return distinct rows in eighths, which survive any conversion between float types."""
    X = (8 * values(rng, n, columns)).round() / 8
    X[:, 0] = rng.permutation(n) + (0.5 if n > 5 else 0)
    test_size = rng.choice([0.1, 0.2, 0.25, 0.3, 0.35, 0.4, 0.6, 0.7])
    low, high = (0.55, 0.95) if n % 3 == 0 else (0.05, 0.45)  # rounding goes up, or down
    assume(1 < n * test_size < n - 1 and low < n * test_size % 1 < high)
    generator = np.random.default_rng(int(rng.integers(1000)))
    return {"X": X, "y": 10.0 * X[:, 0] + 0.25, "test_size": test_size, "rng": generator}


def exact_share(rng: Rng, n: int) -> Inputs:
    """n · test_size is a whole number"""
    return table(rng, n) | {"test_size": 0.25 if n == 4 else 0.5}


def small_share(rng: Rng, n: int) -> Inputs:
    """one part has a single row"""
    return table(rng, n) | {"test_size": 0.001 if n == 4 else 0.9}


def word_targets(rng: Rng, n: int) -> Inputs:
    """the targets are strings"""
    return table(rng, n) | {"y": named(rng, np.arange(n) % 3, WORDS)}


def whole_column(rng: Rng, n: int) -> Inputs:
    """X is one column of integers"""
    case = table(rng, n, columns=1)
    return case | {"X": case["X"].astype(int), "y": named(rng, np.arange(n) % 2)}


def equal_rows(rng: Rng, n: int) -> Inputs:
    """some rows are equal"""
    case = table(rng, n)
    twins = np.arange(n) // 2
    return case | {"X": case["X"][twins], "y": case["y"][twins] if n == 4 else case["y"]}


@task(
    inputs=table,
    edges=[exact_share, small_share, word_targets, whole_column, equal_rows],
    sizes=(4, 5, 6, 11, 23),
    edge_sizes=(4, 14),
    repeat=SPLITS,
    formula=r"n_{\mathrm{test}} = \lceil n \cdot \mathrm{test\_size} \rceil",
    hints=[
        "Shuffle the row numbers, not the data, so that X and y stay in step.",
        "One random order of 0 to n − 1 serves for all four parts. The test size is rounded up.",
        "Draw a permutation from the generator, cut it after the number of test rows, and index X "
        "and y with each piece. Mind the order of the four results.",
    ],
)
def train_test_split(X: Array, y: Array, test_size: float, rng: Rng) -> list[tuple[Array, ...]]:
    splitter = selection.ShuffleSplit(SPLITS, test_size=test_size, random_state=rng.integers(2**32))
    return [(X[train], X[test], y[train], y[test]) for train, test in splitter.split(X)]


def joined(X: Any, y: Any, part: str, columns: int) -> list[Row]:
    features = numbers(X, (None, columns), f"Your X_{part}").tolist()
    targets = y.tolist() if isinstance(y, np.ndarray) else y
    if not isinstance(targets, list | tuple) or len(targets) != len(features):
        raise Wrong(f"Your y_{part} should have one target for each row of X_{part}.")
    if not all(isinstance(target, int | float | str) for target in targets):
        raise Wrong(f"Your y_{part} should be a vector of targets.")
    return [(*row, target) for row, target in zip(features, targets, strict=True)]


def quadruples(answer: Any) -> list[Any]:
    if not isinstance(answer, list) or len(answer) != SPLITS:
        raise Wrong(f"There should be {SPLITS} splits.")
    if not all(isinstance(parts, list | tuple) and len(parts) == 4 for parts in answer):
        raise Wrong(f"A split should have four parts: {', '.join(PARTS)}.")
    return answer


def splits_in(answer: Any, X: Array) -> list[Split]:
    return [
        (joined(X_train, y_train, "train", X.shape[1]), joined(X_test, y_test, "test", X.shape[1]))
        for X_train, X_test, y_train, y_test in quadruples(answer)
    ]


def rows_of(X: Array, y: Array) -> Counter[Row]:
    return Counter(joined(X, y, "all", X.shape[1]))


def is_rare(count: int, chance: float) -> bool:
    """Tell whether a binomial count lies in a tail of probability below 1e-13."""
    terms = [
        math.comb(SPLITS, i) * chance**i * (1 - chance) ** (SPLITS - i) for i in range(SPLITS + 1)
    ]
    return min(sum(terms[: count + 1]), sum(terms[count:])) < 1e-13


@train_test_split.judge
def is_a_fair_split(answer: Any, X: Array, y: Array, right: Any) -> None:
    """A seed tests under 200 rows, so a right answer fails less than once in 1e10 seeds."""
    splits, rows, size = splits_in(answer, X), rows_of(X, y), len(right[0][1])
    for train, test in splits:
        if len(test) != size:
            raise Wrong(f"Your test part has {len(test)} rows, not {size}.")
        if not rows.keys() >= {*train, *test}:
            raise Wrong("A row is changed, or no longer has its own target.")
        if Counter(train + test) != rows:
            raise Wrong("Every row should land in exactly one of the two parts.")
    if len(rows) < len(X):  # equal rows cannot be told apart
        return
    tested = Counter(row for _, test in splits for row in test)
    for row in (min(rows, key=tested.__getitem__), max(rows, key=tested.__getitem__)):
        if is_rare(tested[row], size / len(X)):
            raise Wrong(
                f"Row {list(rows).index(row)} is tested in {tested[row]} of {SPLITS} splits. With "
                f"a fair shuffle it would be about {SPLITS * size / len(X):.0f}."
            )
    # Among 1,000 or more possible parts, the chance of so many repeats is below 1e-25.
    different = len({frozenset(test) for _, test in splits})
    if math.comb(len(X), size) >= 1000 and different <= SPLITS // 2:
        raise Wrong(
            f"Your {SPLITS} splits have only {different} different test parts. A shuffle can put "
            "any rows together."
        )


def recognise(condition: object) -> None:
    if not condition:
        raise Wrong("This is not that mistake.")


def recut(right: Any, size: int) -> list[tuple[Array, ...]]:
    """Move the border between the parts, so that the test part has this size."""
    wholes = ((np.r_[X_test, X], np.r_[y_test, y]) for X, X_test, y, y_test in right)
    return [(X[size:], X[:size], y[size:], y[:size]) for X, y in wholes]


def has_these_lengths(answer: Any, right: Any) -> None:
    for parts in quadruples(answer):
        recognise(all(isinstance(part, list | tuple | np.ndarray) for part in parts))
        recognise(list(map(len, parts)) == list(map(len, right[0])))


def size_mistake(model: Callable[..., Any]) -> None:
    train_test_split.mistake(model).judge(has_these_lengths)


@size_mistake
def test_rows_rounded_down(y: Array, test_size: float, right: Any) -> Any:
    """You round the number of test rows down. It is rounded up, so that the test part is never
    empty."""
    return recut(right, int(len(y) * test_size))


@size_mistake
def test_rows_rounded_to_nearest(y: Array, test_size: float, right: Any) -> Any:
    """You round the number of test rows to the nearest whole number. It is always rounded up."""
    return recut(right, round(len(y) * test_size))


@size_mistake
def one_test_row_added(y: Array, test_size: float, right: Any) -> Any:
    """You round down and add 1. If n · test_size is already whole, that is one test row too
    many."""
    return recut(right, int(len(y) * test_size) + 1)


@size_mistake
def parts_swapped(right: Any) -> Any:
    """Your training part has the size that the test part should have, and the other way round."""
    return [(X_test, X, y_test, y) for X, X_test, y, y_test in right]


@size_mistake
def results_in_another_order(right: Any) -> Any:
    """You return X and y of the training part first. The order is both parts of X, and then both
    parts of y."""
    return [(X, y, X_test, y_test) for X, X_test, y, y_test in right]


@train_test_split.mistake
def same_split_every_time(right: Any) -> Any:
    """Every call tests the same rows: they are not shuffled before the cut, or by a fixed seed.
    If the data is sorted, such a test part is no fair sample."""
    return right[:1] * SPLITS


@same_split_every_time.judge
def are_alike(answer: Any, X: Array) -> None:
    recognise(len({frozenset(test) for _, test in splits_in(answer, X)}) == 1)


@train_test_split.mistake
def targets_out_of_step(right: Any) -> Any:
    """X and y are not shuffled in the same way, so rows get the targets of other rows. One random
    order must serve for both."""
    return [(*one[:2], *other[2:]) for one, other in zip(right, right[::-1], strict=True)]


@targets_out_of_step.judge
def have_strange_rows(answer: Any, X: Array, y: Array) -> None:
    found = {row for train, test in splits_in(answer, X) for row in train + test}
    recognise({row[-1] for row in found} == set(y.tolist()) and found - rows_of(X, y).keys())


@train_test_split.mistake
def parts_overlap(X: Array, y: Array, right: Any) -> Any:
    """Some rows are used twice and others not at all, as happens when they are drawn with
    replacement or for each part separately. A model must not be tested on rows it has seen."""
    return [
        (X[: len(train)], X_test, y[: len(train)], y_test) for train, X_test, _, y_test in right
    ]


@parts_overlap.judge
def have_repeats(answer: Any, X: Array, y: Array, right: Any) -> None:
    splits, rows = splits_in(answer, X), rows_of(X, y)
    recognise(all(rows.keys() >= {*train, *test} for train, test in splits))
    repeats = any(Counter(train + test) - rows for train, test in splits)
    recognise(repeats or len(right[0][1]) == 1 or len(rows) < len(X))


def uneven(rng: Rng, n: int) -> Inputs:
    n_folds = int(rng.integers(2, min(n, 12)))
    assume(n % n_folds > (n > 6))
    return {"n": n, "n_folds": n_folds}


def even(rng: Rng, n: int) -> Inputs:
    """the folds are all of one size"""
    n_folds = int(rng.integers(2, 5))
    return {"n": n * n_folds, "n_folds": n_folds}


def leave_one_out(rng: Rng, n: int) -> Inputs:
    """every fold has one row"""
    return {"n": n, "n_folds": n}


def halves(rng: Rng, n: int) -> Inputs:
    """there are two folds"""
    return {"n": n, "n_folds": 2}


def one_over(rng: Rng, n: int) -> Inputs:
    """only one fold is larger than the others"""
    return {"n": n * int(rng.integers(1, 4)) + 1, "n_folds": n}


@task(
    inputs=uneven,
    edges=[even, leave_one_out, halves, one_over],
    sizes=(3, 4, 5, 7, 8, 11, 17, 26, 58, 302),
    edge_sizes=(2, 3, 9, 35),
    hints=[
        "Every index is tested exactly once, and trains in all the other folds.",
        "Divide n by the number of folds. The remainder is how many folds get one index more.",
        "Work out the sizes, the larger ones first, and walk through the indices block by block. "
        "Each block is a test part; what lies before and after it is the training part.",
    ],
)
def k_folds(n: int, n_folds: int) -> list[tuple[Array, Array]]:
    return list(selection.KFold(n_folds).split(np.empty(n)))


def numbered(folds: Array) -> list[tuple[Array, Array]]:
    """Return the pairs, given each index's fold; −1 is in no test part."""
    return list(selection.PredefinedSplit(folds).split())


@k_folds.mistake
def remainder_never_tested(n: int, n_folds: int) -> Any:
    """Your folds all have the rounded-down size, so the last indices are never tested. The first
    folds should each take one of them."""
    folds = np.arange(n) // (n // n_folds)
    return numbered(np.where(folds < n_folds, folds, -1))


@k_folds.mistake
def remainder_dropped(n: int, n_folds: int) -> Any:
    """You drop the indices that are left over when n is divided by the number of folds. The first
    folds should each take one of them."""
    return k_folds(n - n % n_folds, n_folds)


@k_folds.mistake
def remainder_in_last_fold(n: int, n_folds: int) -> Any:
    """Your last fold takes all the indices that are left over. They should be spread over the
    first folds, one each."""
    return numbered(np.minimum(np.arange(n) // (n // n_folds), n_folds - 1))


@k_folds.mistake
def remainder_in_first_fold(n: int, n_folds: int) -> Any:
    """Your first fold takes all the indices that are left over. Sizes may differ by at most 1."""
    return numbered(np.maximum((np.arange(n) - n % n_folds) // (n // n_folds), 0))


@k_folds.mistake
def larger_folds_last(n: int, right: Any) -> Any:
    """Your larger folds come last. They should come first."""
    return [(n - 1 - train[::-1], n - 1 - test[::-1]) for train, test in right[::-1]]


@k_folds.mistake
def larger_folds_scattered(n: int, n_folds: int) -> Any:
    """You round evenly spaced borders down, which scatters the larger folds among the others.
    They should come first."""
    return numbered(((np.arange(n) + 1) * n_folds - 1) // n)


@k_folds.mistake
def fold_size_rounded_up(n: int, n_folds: int) -> Any:
    """You give every fold the rounded-up size, which leaves too little for the last ones. Sizes
    may differ by at most 1."""
    return numbered(np.arange(n) // math.ceil(n / n_folds))


@fold_size_rounded_up.judge
def begins_with_these(answer: Any, right: Any) -> None:
    recognise(isinstance(answer, list | tuple) and matches(right, answer[: len(right)]))


@k_folds.mistake
def folds_interleaved(n: int, n_folds: int) -> Any:
    """You deal the indices out in turn. Each fold should be a block of consecutive indices."""
    return numbered(np.arange(n) % n_folds)


@k_folds.mistake
def training_indices_rotated(right: Any) -> Any:
    """Your training indices start after the test block and wrap around. They should ascend."""
    return [(np.roll(train, -test[0]), test) for train, test in right]


@k_folds.mistake
def test_before_train(right: Any) -> Any:
    """Your pairs have the test indices first. The training indices come first."""
    return [pair[::-1] for pair in right]


@k_folds.mistake
def trained_on_everything(n: int, right: Any) -> Any:
    """Your training parts include the test indices, so a model would be scored on rows that it
    has seen."""
    return [(np.arange(n), test) for _, test in right]


SETTINGS: dict[str, list[Any]] = {
    "k": [1, 3, 5, 7, 9],
    "p": [1, 2, 3, 4],
    "depth": [2, 4, 8, 16],
    "trees": [10, 20, 50, 100],
    "leaf": [1, 5, 10, 25],
}


def options(rng: Rng, lengths: Sequence[int] | Array) -> dict[str, list[Any]]:
    names = rng.permutation(list(SETTINGS)).tolist()
    return {
        name: rng.permutation(SETTINGS[name])[:length].tolist()
        for name, length in zip(names, lengths, strict=False)
    }


def settings(rng: Rng, n: int) -> Inputs:
    grid = options(rng, [2, 2] if n < 4 else [2, 3] if n < 6 else rng.permutation([2, 3, n // 3]))
    assume(list(grid) != sorted(grid))
    return {"grid": grid}


def one_name(rng: Rng, n: int) -> Inputs:
    """there is one name"""
    return {"grid": options(rng, [n])}


def one_value(rng: Rng, n: int) -> Inputs:
    """a name has a single value"""
    return {"grid": options(rng, [n, 1, n])}


def many_names(rng: Rng, n: int) -> Inputs:
    """there are five names"""
    return {"grid": options(rng, [2, 2, min(n, 2), 1, 2])}


def mixed(rng: Rng, n: int) -> Inputs:
    """the values mix numbers, strings and None"""
    kinds = {"criterion": ["gini", "entropy"], "gamma": [0.5, "scale", 0][:n]}
    return {"grid": options(rng, [2]) | kinds | ({"limit": [None, 3]} if n > 1 else {})}


@task(
    inputs=settings,
    edges=[one_name, one_value, many_names, mixed],
    sizes=(2, 3, 4, 5, 6, 9, 12),
    edge_sizes=(1, 3),
    formula=r"\text{combinations} = \prod_{\text{names}} \text{number of values}",
    hints=[
        "Every value of one name goes with every value of every other name.",
        "The number of names varies, so fixed nested loops will not do. The standard library has "
        "a Cartesian product.",
        "Take the product of the lists of values, and pair each of its tuples with the names, in "
        "the same order, in a new dict.",
    ],
)
def parameter_grid(grid: dict[str, list[Any]]) -> Unordered:
    return Unordered(selection.ParameterGrid(grid))


@parameter_grid.mistake
def values_zipped(grid: dict[str, list[Any]]) -> Unordered:
    """You pair the first values, then the second values, and so on. A grid has every value of one
    name with every value of the others."""
    shortest = min(map(len, grid.values()))
    return Unordered({name: grid[name][i] for name in grid} for i in range(shortest))


@parameter_grid.mistake
def one_name_at_a_time(grid: dict[str, list[Any]]) -> Unordered:
    """Each of your dicts sets only one name. A combination gives every name a value."""
    return Unordered({name: value} for name in grid for value in grid[name])


@parameter_grid.mistake
def one_dict_reused(grid: dict[str, list[Any]], right: Unordered) -> Unordered:
    """All your combinations are the last one, as happens when one dict is changed and appended
    again and again. Each needs a dict of its own."""
    return Unordered([{name: grid[name][-1] for name in grid}] * len(right.items))


@parameter_grid.mistake
def names_left_out(grid: dict[str, list[Any]], right: Unordered) -> Unordered:
    """You return the values without their names. Each combination should be a dict."""
    return Unordered([combination[name] for name in grid] for combination in right.items)


@parameter_grid.mistake
def names_and_values_out_of_step(grid: dict[str, list[Any]]) -> Unordered:
    """You sort the names but not their lists, so values end up under other names."""
    return parameter_grid(dict(zip(sorted(grid), grid.values(), strict=True)))


@parameter_grid.mistake
def values_converted(grid: dict[str, list[Any]]) -> Unordered:
    """Your values pass through a NumPy array, which has one type for all of them. Numbers that
    share it with strings become strings."""
    return parameter_grid({name: np.array(grid[name]).tolist() for name in grid})


@parameter_grid.mistake
def none_left_out(right: Unordered) -> Unordered:
    """You leave out a name whose value is None. That is a setting like any other."""
    return Unordered(
        {name: value for name, value in combination.items() if value is not None}
        for combination in right.items
    )


@parameter_grid.mistake
def first_two_names_only(grid: dict[str, list[Any]]) -> Unordered:
    """You combine exactly two names. A grid may have any number of them."""
    first, second = list(grid)[:2]
    return parameter_grid({first: grid[first], second: grid[second]})


def noisy(rng: Rng, n: int, exposes: str = "", names: Sequence[Any] = NUMBERS[1:3]) -> Inputs:
    """Return rows whose labels are noise, so that every detail of the scoring moves the best k.

    `exposes` names a mistake that the oracle must see fail on this case.
    """
    X = rng.normal(0, [3, 1, 9], (n, 3)).round(3) if n > 8 else rng.choice(60, (n, 1), False) * 1.0
    n_folds = rng.choice([count for count in range(2, 7) if n % count > 1] or [3])
    room = min(n - math.ceil(n / n_folds), 11)
    return {
        "X": X[:, : 2 + n % 2],
        "y": named(rng, rng.permutation(n) % len(names), names),
        "candidates": rng.permutation(np.arange(1, room + 1, 2))[:4].tolist(),
        "n_folds": n_folds,
        "exposes": exposes,
    }


EXPOSED = {  # by the number of rows
    6: "position_not_candidate",
    7: "tested_on_training_rows",
    8: "worst_candidate",
    14: "folds_dealt_in_turn",
    15: "nearest_neighbour_skipped",
    16: "trained_on_one_fold",
    17: "features_scaled",
    19: "features_scaled",
    20: "votes_weighted",
    21: "manhattan_neighbours",
    23: "remainder_not_spread",
    27: "remainder_not_spread",
    32: "last_fold_only",
    35: "first_fold_only",
    38: "median_of_folds",
    44: "best_fold_only",
    47: "accuracy_rounded",
}


def problem(rng: Rng, n: int) -> Inputs:
    return noisy(rng, n, EXPOSED[n], names=rng.choice(NUMBERS, 2, replace=False).tolist())


def unequal_folds(rng: Rng, n: int) -> Inputs:
    """the folds differ in size"""
    # Five far-apart groups. In two, k = 1 gains two rows each; in three, k = 3 gains one, at 20.
    # Those three rows come last, in folds of their own, where each weighs twice as much.
    spots = [[0, 1, 3, 20, 22]] * 2 + [[0, 3, 20, 21]] * 3
    X = np.concatenate([100 * group + np.array(spot) for group, spot in enumerate(spots)])
    groups = np.array([0, 0, 0, 1, 1] * 2 + [0, 0, 0, 1] * 3)
    alone = [12, 16, 20, 21]
    order = np.r_[np.delete(np.arange(22), alone).reshape(2, 9).T.ravel(), alone]
    return {
        "X": (X[order, None] + rng.uniform(0, 0.4, (22, 1))).round(2),
        "y": named(rng, groups[order]),
        "candidates": [1, 3] if n < 12 else [3, 1],
        "n_folds": 13,
        "exposes": "accuracy_pooled",
    }


def word_labels(rng: Rng, n: int) -> Inputs:
    """the labels are strings"""
    return noisy(rng, n, "worst_candidate", names=("bee", "beetle"))


def three_classes(rng: Rng, n: int) -> Inputs:
    """there are three classes"""
    case = noisy(rng, n + 12, "labels_averaged" if n < 12 else "worst_candidate", names=(1, 2, 3))
    case["X"][:, 0] += 6 * (case["y"] == 2)
    return case | {"candidates": rng.permutation([1, 3, 5]).tolist()}


def whole(rng: Rng, n: int) -> Inputs:
    """X holds integers"""
    case = noisy(rng, n, "worst_candidate")
    return case | {"X": (case["X"] * 100).astype(int)}


def tiny(rng: Rng, n: int) -> Inputs:
    """the values are tiny"""
    case = noisy(rng, n, "worst_candidate")
    return case | {"X": case["X"] * 1e-9}


def one_candidate(rng: Rng, n: int) -> Inputs:
    """there is one candidate"""
    return noisy(rng, n) | {"candidates": [int(rng.integers(2, 4))]}


def even_candidates(rng: Rng, n: int) -> Inputs:
    """the best k is even"""
    X, groups = blobs(rng, n, 2, columns=1)
    X = (X + 100 * groups[:, None]).round(2)
    assume(np.bincount(groups).min() > 2)
    case = {"X": X, "y": named(rng, groups), "n_folds": n}
    return case | {"candidates": rng.permutation([2, n - 1]).tolist(), "exposes": "worst_candidate"}


def hopeless(rng: Rng, n: int) -> Inputs:
    """every candidate gets every row wrong"""
    y = named(rng, 2 * np.arange(n) // n)  # each fold has a class of its own
    return noisy(rng, n) | {"y": y, "candidates": [3, 1], "n_folds": 2}


@task(
    inputs=problem,
    edges=[
        *(unequal_folds, word_labels, three_classes),
        *(whole, tiny, one_candidate, even_candidates, hopeless),
    ],
    sizes=tuple(EXPOSED),
    edge_sizes=(11, 17),
    formula=r"k^* = \arg\max_k \frac{1}{F} \sum_{f=1}^{F} \mathrm{accuracy}_f(k)",
    hints=[
        "Score each k on rows that its classifier has not seen, one fold at a time.",
        "A test row's neighbours come from that fold's training rows only, and so do their labels.",
        "For each candidate and fold, classify the test rows by a vote of their k nearest training "
        "rows, and note the accuracy. Average per candidate, and return the best candidate.",
    ],
)
@sealed
def choose_k(X: Array, y: Array, candidates: list[int], n_folds: int, *, exposes: str) -> OneOf:
    """Return the candidates that are best however a tied vote is settled."""


@choose_k.mistake
@sealed
def position_not_candidate() -> OneOf:
    """You return the position of the best candidate in the list, and not the candidate."""


@choose_k.mistake
@sealed
def worst_candidate() -> OneOf:
    """You pick the candidate with the lowest accuracy. Unlike an error, accuracy is better when it
    is higher."""


@choose_k.mistake
@sealed
def tested_on_training_rows() -> OneOf:
    """The test rows are among their own neighbours. Each then finds itself at distance 0, and k = 1
    looks perfect."""


@choose_k.mistake
@sealed
def last_fold_only() -> OneOf:
    """You score each candidate on the last fold alone. The mean over all folds is steadier."""


@choose_k.mistake
@sealed
def first_fold_only() -> OneOf:
    """You score each candidate on the first fold alone. The mean over all folds is steadier."""


@choose_k.mistake
@sealed
def best_fold_only() -> OneOf:
    """You score each candidate by its best fold, which rewards luck. The score is the mean over the
    folds."""


@choose_k.mistake
@sealed
def median_of_folds() -> OneOf:
    """You take the median of the folds' accuracies. The score is their mean."""


@choose_k.mistake
@sealed
def accuracy_pooled() -> OneOf:
    """You pool all the rows into one accuracy, so larger folds count for more. Here each fold
    counts alike."""


@choose_k.mistake
@sealed
def accuracy_rounded() -> OneOf:
    """You round the accuracies before you compare them, so a narrow winner loses to an earlier
    candidate."""


@choose_k.mistake
@sealed
def folds_dealt_in_turn() -> OneOf:
    """You deal the rows out to the folds in turn. Each fold should be a block of consecutive
    rows."""


@choose_k.mistake
@sealed
def remainder_not_spread() -> OneOf:
    """Your folds have the rounded-down size, and the rows that are left over go untested or all
    join the last fold. The first folds should each take one of them."""


@choose_k.mistake
@sealed
def trained_on_one_fold() -> OneOf:
    """You train on one fold and test on the others. It is the other way round."""


@choose_k.mistake
@sealed
def features_scaled() -> OneOf:
    """You scale the features. That is often wise, but it changes the neighbours, and this task
    takes X as it is."""


@choose_k.mistake
@sealed
def manhattan_neighbours() -> OneOf:
    """You find the neighbours by Manhattan distance. This task uses the Euclidean one."""


@choose_k.mistake
@sealed
def votes_weighted() -> OneOf:
    """You weight the votes by distance. Here each of the k neighbours has one vote."""


@choose_k.mistake
@sealed
def nearest_neighbour_skipped() -> OneOf:
    """You skip the nearest neighbour. A test row is not among the training rows, so there is
    nothing to skip."""


@choose_k.mistake
@sealed
def labels_averaged() -> OneOf:
    """You round the mean of the neighbours' class numbers. With three classes that may be one
    that no neighbour has."""
