"""Checks of splitting and model selection, against scikit-learn's where it has them."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Fixed,
    Inputs,
    Labels,
    Numbers,
    OneOf,
    Parameter,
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
from ._labs import WORDS, recognise

selection = lazy("sklearn.model_selection")

SPLITS = 48
PARTS = ("X_train", "X_test", "y_train", "y_test")

Row = tuple[Any, ...]  # the features, and then the target
Split = tuple[list[Row], list[Row]]


def table(rng: Rng, n: int, test_size: float = 0, dtype: type = float) -> Inputs:
    """Return distinct rows in eighths, which survive any conversion between float types."""
    X = np.c_[rng.permutation(n), (8 * values(rng, n)).round() / 8].astype(dtype)
    if not test_size:
        test_size = rng.choice([0.1, 0.125, 0.2, 0.25, 0.3, 0.35, 0.4, 0.6, 0.7])
        assume(1 < n * test_size < n - 1 and 0.05 < n * test_size % 1 < 0.95)
    generator = np.random.default_rng(int(rng.integers(1000)))
    return {"X": X, "y": 10 * X[:, 0] + 0.25, "test_size": test_size, "rng": generator}


def labelled(rng: Rng, n: int, labels: Sequence[Any]) -> Inputs:
    return table(rng, n) | {"y": np.resize(labels, n)}


WHOLE = "n · test_size is a whole number"


@task(
    inputs=[Cases(table, 5, shows="test_rows_rounded_to_nearest"), table],
    sizes=(6, 11, 23),
    edges=[
        Cases(table, 4, test_size=0.25, when=WHOLE),
        Cases(table, 10, test_size=0.8, when=WHOLE),
        Cases(table, 7, test_size=0.14286, when="n · test_size is just above a whole number"),
        Cases(table, 6, dtype=int, when="X holds integers"),
        Cases(labelled, 5, 14, labels=WORDS, when="the targets are strings"),
        Cases(labelled, 7, labels=(0, 1), when="the targets are 0 and 1"),
    ],
    vary={"X": Fixed(), "y": Fixed("rows"), "test_size": Parameter(0.001, 0.85)},
    vary_sizes=[9],
    skip=["two_columns", "repeated_columns", "wide"],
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
    """A seed tests under 500 rows, so a right answer fails less than once in 1e10 seeds."""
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


def recut(right: Any, size: int) -> list[tuple[Array, ...]]:
    """Move the border between the parts, so that the test part has this size."""
    wholes = ((np.r_[X_test, X], np.r_[y_test, y]) for X, X_test, y, y_test in right)
    return [(X[size:], X[:size], y[size:], y[:size]) for X, y in wholes]


def has_these_lengths(answer: Any, right: Any) -> None:
    for parts in quadruples(answer):
        recognise(all(isinstance(part, list | tuple | np.ndarray) for part in parts))
        recognise(list(map(len, parts)) == list(map(len, right[0])))


@train_test_split.mistake(minor=True)
def test_rows_rounded_down(y: Array, test_size: float, right: Any) -> Any:
    """You round the number of test rows down. It is rounded up, so that the test part is never
    empty."""
    return recut(right, int(len(y) * test_size))


@train_test_split.mistake(minor=True)
def test_rows_rounded_to_nearest(y: Array, test_size: float, right: Any) -> Any:
    """You round the number of test rows to the nearest whole number. It is always rounded up."""
    return recut(right, round(len(y) * test_size))


@train_test_split.mistake(minor=True)
def one_test_row_added(y: Array, test_size: float, right: Any) -> Any:
    """You round down and add 1. If n · test_size is already whole, that is one test row too
    many."""
    return recut(right, int(len(y) * test_size) + 1)


@train_test_split.mistake(minor=True)
def training_rows_rounded_down(y: Array, test_size: float, right: Any) -> Any:
    """You count the training rows from 1 − test_size and round down. With floats, 10 · (1 − 0.8)
    is 1.999…, so a row goes to the wrong part. Count the test rows, from test_size itself."""
    return recut(right, len(y) - int(len(y) * (1 - test_size)))


# A wrong count is a small fault only in a split that is otherwise fair.
test_rows_rounded_down.judge(is_a_fair_split)
test_rows_rounded_to_nearest.judge(is_a_fair_split)
one_test_row_added.judge(is_a_fair_split)
training_rows_rounded_down.judge(is_a_fair_split)


@train_test_split.mistake
def parts_swapped(right: Any) -> Any:
    """Your training part has the size that the test part should have, and the other way round."""
    return [(X_test, X, y_test, y) for X, X_test, y, y_test in right]


@train_test_split.mistake
def results_in_another_order(right: Any) -> Any:
    """You return X and y of the training part first. The order is both parts of X, and then both
    parts of y."""
    return [(X, y, X_test, y_test) for X, X_test, y, y_test in right]


parts_swapped.judge(has_these_lengths)
results_in_another_order.judge(has_these_lengths)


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
    recognise({row[-1] for row in found} == set(y.tolist()))
    recognise(found - rows_of(X, y).keys() or len(X) == 2)  # two rows may stay in step by chance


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
    assume(n % n_folds)
    return {"n": n, "n_folds": n_folds}


def even(rng: Rng, n: int) -> Inputs:
    """the folds are all of one size"""
    n_folds = int(rng.integers(2, 5))
    return {"n": n * n_folds, "n_folds": n_folds}


def one_over(rng: Rng, n: int) -> Inputs:
    """only one fold is larger than the others"""
    return {"n": n * int(rng.integers(1, 4)) + 1, "n_folds": n}


@task(
    inputs=[uneven, Cases(uneven, 8, 17, shows="remainder_in_first_fold")],
    sizes=(3, 4, 5, 7, 11, 26, 58),
    edges=[even, one_over, Cases(uneven, 302, when="n is large")],
    edge_sizes=(2, 3, 9),
    vary={
        "n": Parameter(equal_to_n_folds=lambda n_folds: n_folds),
        "n_folds": Parameter(2, equal_to_n=lambda n: n),
    },
    vary_sizes=(3, 3, 8, 35),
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


@k_folds.mistake(minor=True)
def remainder_in_last_fold(n: int, n_folds: int) -> Any:
    """Your last fold takes all the indices that are left over. They should be spread over the
    first folds, one each."""
    return numbered(np.minimum(np.arange(n) // (n // n_folds), n_folds - 1))


@k_folds.mistake(minor=True)
def remainder_in_first_fold(n: int, n_folds: int) -> Any:
    """Your first fold takes all the indices that are left over. Sizes may differ by at most 1."""
    return numbered(np.maximum((np.arange(n) - n % n_folds) // (n // n_folds), 0))


@k_folds.mistake(minor=True)
def larger_folds_last(n: int, right: Any) -> Any:
    """Your larger folds come last. They should come first."""
    return [(n - 1 - train[::-1], n - 1 - test[::-1]) for train, test in right[::-1]]


@k_folds.mistake(minor=True)
def larger_folds_scattered(n: int, n_folds: int) -> OneOf:
    """You round evenly spaced borders, which scatters the larger folds among the others. They
    should come first."""
    exact, spaced = np.arange(1, n_folds) * n / n_folds, np.linspace(0, n, n_folds + 1)[1:-1]
    borders = {tuple(way(at)) for way in (np.ceil, np.floor, np.round) for at in (exact, spaced)}
    return OneOf(numbered(np.digitize(range(n), some)) for some in sorted(borders))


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


@k_folds.mistake(minor=True)
def training_indices_rotated(right: Any) -> Any:
    """Your training indices start after the test block and wrap around. They should ascend."""
    return [(np.roll(train, -test[0]), test) for train, test in right]


@k_folds.mistake
def test_before_train(right: Any) -> Any:
    """Your pairs have the test indices first. The training indices come first."""
    return [pair[::-1] for pair in right]


SETTINGS: dict[str, list[Any]] = {
    "k": [1, 3, 5, 7, 9],
    "p": [1, 2, 3, 4],
    "depth": [2, 4, 8, 16],
    "trees": [10, 20, 50, 100],
    "leaf": [1, 5, 10, 25],
}


def settings(rng: Rng, n: int, lengths: Sequence[int] = (2, 3), **more: list[Any]) -> Inputs:
    """Return n names, with lists of these lengths in turn, and any `more`."""
    names = rng.permutation(list(SETTINGS)).tolist()[:n]
    assume(n == 1 or names != sorted(names))
    pairs = zip(names, np.resize(lengths, n), strict=True)
    return {
        "grid": {name: rng.permutation(SETTINGS[name])[:k].tolist() for name, k in pairs} | more
    }


@task(
    inputs=[Cases(settings, 2, 3, lengths=[2]), settings, Cases(settings, 3, lengths=(4, 2, 3))],
    sizes=(2, 3),
    edges=[
        Cases(settings, 1, 1, when="there is one name"),
        Cases(settings, 1, 3, lengths=(1, 3), when="a name has a single value"),
        Cases(settings, 5, when="there are five names"),
        Cases(settings, lengths=[4], alpha=[n / 8 for n in range(70)], when="a list is long"),
        Cases(settings, gamma=[0.5, "scale", 0, "0"], when="a list mixes numbers and strings"),
        Cases(settings, limit=[None, 3], rule=["gini"], seed=[None], when="a value is None"),
        Cases(settings, shuffle=[False, True], prefix=["", "x"], when="a value is False or empty"),
        Cases(settings, layers=[(4, 2), (3, 3)], when="the values are tuples"),
    ],
    edge_sizes=[1],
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


def noisy(
    rng: Rng, n: int, scales: Sequence[int] = (3, 1, 9), labels: Sequence[int] = (2, 5)
) -> Inputs:
    """Return rows whose labels are noise, so that every detail of the scoring moves the best k."""
    n_folds = rng.choice([count for count in range(2, 7) if n % count > 1] or [3])
    room = min(n - math.ceil(n / n_folds), 11)
    return {
        "X": rng.normal(0, scales, (n, len(scales))).round(2),
        "y": rng.permutation(np.resize(labels, n)),
        "candidates": rng.permutation(np.arange(1, room + 1, 2))[:4].tolist(),
        "n_folds": n_folds,
    }


def rows_suffice(y: Array, candidates: list[int], n_folds: int) -> None:
    assume(n_folds <= len(y) and max(candidates) <= len(y) - math.ceil(len(y) / n_folds))


def unequal_folds(rng: Rng, n: int) -> Inputs:
    """the folds differ in size"""
    # Five far-apart groups. In two, k = 1 gains two rows each; in three, k = 3 gains one, at 20.
    # Those three rows come last, in folds of their own, where each weighs twice as much.
    spots = [[0, 1, 3, 20, 22]] * 2 + [[0, 3, 20, 21]] * 3
    X = np.concatenate([100 * group + np.array(spot) for group, spot in enumerate(spots)])
    y = np.array([0, 0, 0, 1, 1] * 2 + [0, 0, 0, 1] * 3)
    alone = [12, 16, 20, 21]
    order = np.r_[np.delete(np.arange(n), alone).reshape(2, 9).T.ravel(), alone]
    X = (X[order, None] + rng.uniform(0, 0.4, (n, 1))).round(2)
    return {"X": X, "y": y[order], "candidates": rng.permutation([1, 3]).tolist(), "n_folds": 13}


def three_classes(rng: Rng, n: int) -> Inputs:
    """there are three classes"""
    case = noisy(rng, n, labels=(1, 2, 3))
    case["X"][:, 0] += 6 * (case["y"] == 2)
    return case | {"candidates": rng.permutation([1, 3, 5]).tolist()}


def even_candidates(rng: Rng, n: int) -> Inputs:
    """the best k is even"""
    case = noisy(rng, n)
    case["X"][:, 0] += 100 * case["y"]
    return case | {"candidates": rng.permutation([2, n - 1]).tolist(), "n_folds": n}


def hopeless(rng: Rng, n: int) -> Inputs:
    """every candidate gets every row wrong"""
    y = 2 * np.arange(n) // n  # each fold has a class of its own
    return noisy(rng, n) | {"y": y, "candidates": [3, 1], "n_folds": 2}


@task(
    inputs=[
        Cases(noisy, 7, scales=[20], shows="position_not_candidate tested_on_training_rows"),
        Cases(
            noisy,
            shows="features_scaled nearest_neighbour_skipped votes_weighted manhattan_neighbours "
            "remainder_never_tested remainder_in_last_fold median_of_folds accuracy_rounded",
        ),
    ],
    sizes=[23],
    edges=[
        Cases(unequal_folds, 22, 22, shows="accuracy_pooled"),
        Cases(three_classes, 23, 29, shows="labels_averaged"),
        Cases(even_candidates, 10, shows="worst_candidate"),
        Cases(hopeless, 11),
    ],
    vary={
        "X": Numbers("rows columns", tiny=1e-9),
        "y": Labels("rows"),
        "candidates": Parameter([3], [2]),
        "n_folds": Parameter(2, the_number_of_rows=lambda y: len(y)),
    },
    vary_sizes=[14],
    only=["integers", "tiny", "fractions", "far_from_zero", "strings", "label_gaps", "one_class"],
    prepare=rows_suffice,
    formula=r"k^* = \arg\max_k \frac{1}{F} \sum_{f=1}^{F} \mathrm{accuracy}_f(k)",
    hints=[
        "Score each k on rows that its classifier has not seen, one fold at a time.",
        "A test row's neighbours come from that fold's training rows only, and so do their labels.",
        "For each candidate and fold, classify the test rows by a vote of their k nearest training "
        "rows, and note the accuracy. Average per candidate, and return the best candidate.",
    ],
)
@sealed
def choose_k(X: Array, y: Array, candidates: list[int], n_folds: int) -> OneOf:
    """Return the candidates that are best however a tied vote is settled."""
