"""Checks of bagging. The forests grow on lattices, where no `random_state` changes a tree."""

import math
from collections.abc import Callable, Sequence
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
    Wrong,
    assume,
    lazy,
    numbers,
    sealed,
    task,
)

from ._data import values
from ._labs import recognise
from ._lattice import lattice

stats = lazy("scipy.stats")

SAMPLES = 300
CLASSES = (1, 2, 4, 7, 9)

# Each of the bootstrap's tests fails a right answer with a probability of at most
# 2 · exp(−SURPRISE) < 2e-13. A seed has fewer than 200 of them.
SURPRISE = 30


def population(rng: Rng, n: int) -> Inputs:
    return {"n": n, "rng": np.random.default_rng(int(rng.integers(1000)))}


@task(
    inputs=population,
    sizes=(3, 2, 4, 5, 10, 40),
    vary={"n": Parameter(1)},
    vary_sizes=[3],
    repeat=SAMPLES,
    formula=r"P(\text{row is drawn}) = 1 - \left(1 - \frac{1}{n}\right)^n",
    hints=[
        "Draw a row, put it back, and draw again, so that a row may come up several times.",
        "A NumPy generator can draw many integers at once. See whether its upper bound counts.",
        "Ask the generator that you are given for n integers from 0 to n − 1. Seed nothing.",
    ],
)
def bootstrap_indices(n: int, rng: Rng) -> Array:
    return stats.randint.rvs(0, n, size=(SAMPLES, n), random_state=rng)


def distinct(samples: Array) -> Array:
    return 1 + np.count_nonzero(np.diff(np.sort(samples)), axis=1)


def all_alike(samples: Array) -> bool:
    return not np.ptp(np.sort(samples), axis=0).any()


def is_implausible(share: float, chance: float, trials: int) -> bool:
    """Tell by Chernoff's bound whether so many or so few trials can hardly have succeeded."""
    outcomes = ((share, chance), (1 - share, 1 - chance))
    return trials * sum(seen * math.log(seen / due) for seen, due in outcomes if seen) > SURPRISE


@bootstrap_indices.judge
def is_uniform_with_replacement(answer: Any, n: int) -> None:
    samples = numbers(answer, (SAMPLES, n), f"The list of your {SAMPLES} samples")
    if not np.isin(samples, np.arange(n)).all():
        raise Wrong(f"A sample holds something other than the whole numbers from 0 to {n - 1}.")
    if n == 1:
        return
    if all_alike(samples):
        raise Wrong(f"All {SAMPLES} samples hold the same rows.")
    for index, share in enumerate(
        np.bincount(samples.astype(int).flat, minlength=n) / samples.size
    ):
        if is_implausible(share, 1 / n, samples.size):
            raise Wrong(f"The index {index} makes up {share:.1%} of your draws, not {1 / n:.1%}.")
    share, due = distinct(samples).mean() / n, 1 - (1 - 1 / n) ** n
    if 2 * samples.size * (share - due) ** 2 > SURPRISE:  # McDiarmid's bound
        raise Wrong(
            f"On average a sample holds {share:.0%} of the rows. Independent draws with "
            f"replacement give {due:.0%}."
        )


@bootstrap_indices.mistake
def without_replacement(right: Array) -> Array:
    """Each of your samples holds every row exactly once, so all trees would learn from the same
    data. A row must be put back after it is drawn."""
    return np.argsort(right)


@without_replacement.judge
def are_permutations(answer: Any, right: Array) -> None:
    recognise(np.array_equal(np.sort(numbers(answer, right.shape)), np.sort(right)))


@bootstrap_indices.mistake
def same_sample_every_time(right: Array) -> Array:
    """Every call gives the same sample, as happens with a fixed seed. The trees of a forest must
    differ, so each call has to draw on from the generator that it is given."""
    return right[[0] * SAMPLES]


@same_sample_every_time.judge
def are_alike(answer: Any, right: Array) -> None:
    recognise(all_alike(numbers(answer, right.shape)))


def has_these_indices(answer: Any, right: Array) -> None:
    recognise(np.array_equal(np.unique(numbers(answer, right.shape)), np.unique(right)))


@bootstrap_indices.mistake
def last_row_never_drawn(n: int, rng: Rng) -> Array:
    """You never draw the last index, n − 1. NumPy already leaves out the upper bound."""
    return rng.integers(max(n - 1, 1), size=(SAMPLES, n))


@bootstrap_indices.mistake
def index_n_drawn(n: int, rng: Rng) -> Array:
    """You also draw the index n, which is one past the last row."""
    return rng.integers(n + 1, size=(SAMPLES, n))


last_row_never_drawn.judge(has_these_indices)
index_n_drawn.judge(has_these_indices)


@bootstrap_indices.mistake
def ends_drawn_less(n: int, rng: Rng) -> Array:
    """The first and the last index come up half as often as the others. That happens when real
    numbers are rounded: only half an interval rounds to each end."""
    return rng.uniform(0, n - 1, (SAMPLES, n)).round()


@ends_drawn_less.judge
def has_light_ends(answer: Any, n: int) -> None:
    samples = numbers(answer, (SAMPLES, n))
    for end in (0, n - 1) if n > 1 else ():
        recognise(not is_implausible(np.mean(samples == end), 0.5 / (n - 1), samples.size))


@bootstrap_indices.mistake
def repeats_removed(right: Array) -> list[Array]:
    """Your samples have no repeats and fewer than n entries. A bootstrap sample has n, and a row
    that is drawn twice counts twice."""
    return [np.unique(sample) for sample in right]


@repeats_removed.judge
def have_no_repeats(answer: Any) -> None:
    samples = (numbers(sample, (None,)).tolist() for sample in answer)
    recognise(all(len(set(sample)) == len(sample) for sample in samples))


def ballots(rng: Rng, n: int, trees: int = 7, labels: Sequence[int] = CLASSES) -> Inputs:
    return {"predictions": rng.choice(labels, (trees, n))}


def modes(predictions: Array) -> list[Any]:
    """Return SciPy's mode of each column, or a choice of the labels that are just as frequent."""
    labels, codes = np.unique(predictions, return_inverse=True)
    columns = zip(codes.T, stats.mode(codes).count, strict=True)
    options = [labels[np.flatnonzero(np.bincount(column) == most)] for column, most in columns]
    return [OneOf(winners) if len(winners) > 1 else winners[0] for winners in options]


@task(
    inputs=[Cases(ballots, 2, 4, trees=3, labels=(2, 7)), ballots],
    sizes=(4, 5, 8, 16, 40),
    edges=[
        Cases(ballots, 4, 40, trees=6, labels=(0, 1), when="the labels are 0 and 1, and votes tie"),
        Cases(ballots, 40, labels=(-1, 0, 1), when="the labels are −1, 0 and 1"),
        Cases(ballots, 12, trees=520, labels=(3, 8), when="there are many trees"),
    ],
    vary={"predictions": Labels("trees rows")},
    hints=[
        "Each column is an election of its own, in which every tree has one vote.",
        "Labels are names, not amounts: you can count them, but not average them or index by them.",
        "For each column, find its distinct labels and how often each occurs. Keep the label with "
        "the highest count.",
    ],
)
def majority_vote(predictions: Array) -> list[Any]:
    return modes(predictions)


@majority_vote.mistake
def vote_within_each_tree(predictions: Array) -> list[Any]:
    """You find the most frequent label of each tree. The vote is among the trees, down each
    column, and gives one label for each row to predict."""
    return modes(predictions.T)


@majority_vote.mistake
def labels_averaged(predictions: Array) -> Array:
    """You round the mean of the labels. That is a vote only for 0 and 1: the mean of other labels
    may be a class that no tree chose."""
    return predictions.mean(axis=0).round()


@majority_vote.mistake
def largest_label(predictions: Array) -> Array:
    """You pick the largest label that got a vote. It is the counts that should be compared."""
    return np.sort(predictions, axis=0)[-1]


@majority_vote.mistake
def winner_needs_half(predictions: Array, right: list[Any]) -> list[Any]:
    """Your vote is right only where one label has more than half of the votes, as with a median
    or a test for a half. With three or more classes, the most frequent label may have fewer."""
    clear = 2 * count_not_label(predictions) > len(predictions)
    return [right[i] if clear[i] else OneOf(votes) for i, votes in enumerate(predictions.T)]


@majority_vote.mistake
def count_not_label(predictions: Array) -> Array:
    """You return how many votes the winner has, and not which label it is."""
    return stats.mode(np.unique(predictions, return_inverse=True)[1]).count


@majority_vote.mistake
def position_not_label(predictions: Array) -> list[Any]:
    """You return the winner's position among the sorted labels. That is the label itself only if
    the labels are 0, 1, 2 and so on."""
    return modes(np.unique(predictions, return_inverse=True)[1])


@majority_vote.mistake
def position_in_column(predictions: Array) -> list[Any]:
    """You return the winner's position among the distinct labels of its column, and not the label
    at that position."""
    return modes(
        stats.rankdata(np.unique(predictions, return_inverse=True)[1], "dense", axis=0) - 1
    )


@majority_vote.mistake(raises=(TypeError, ValueError, IndexError, MemoryError))
def labels_used_as_indices(predictions: Array, right: list[Any]) -> list[Any]:
    """You count the votes in a way that takes labels for array positions. That fails for strings,
    and for negative or very large numbers."""
    if predictions.dtype.kind == "U" or predictions.min() < 0 or predictions.max() > 1e9:
        raise ValueError
    return right


def forecasts(rng: Rng, n: int, trees: int = 0) -> Inputs:
    return {"predictions": values(rng, trees or int(rng.integers(n + 1, n + 4)), n)}


@task(
    inputs=[Cases(forecasts, 2, 4, trees=3), forecasts],
    sizes=(2, 3, 5, 8, 30),
    vary={"predictions": Numbers("trees rows", far=True)},
    vary_sizes=(2, 8),
    longest={"trees": 300},
    formula=r"\hat{y}_i = \frac{1}{T} \sum_{t=1}^{T} \hat{y}_{t,i}",
    hints=[
        "The trees' errors partly cancel when their predictions for one row are averaged.",
        "Each line of the table is one tree. The answer has one number for each column.",
        "Add up each column, and divide by the number of trees.",
    ],
)
def average_predictions(predictions: Array) -> Array:
    return stats.trim_mean(predictions, 0)


@average_predictions.mistake
def mean_of_each_tree(predictions: Array) -> Array:
    """You average each tree's predictions over the rows. A forest averages over the trees, down
    each column."""
    return average_predictions(predictions.T)


@average_predictions.mistake
def median_prediction(predictions: Array) -> Array:
    """You take the median of the trees' predictions. A forest takes their mean."""
    return np.median(predictions, axis=0)


@average_predictions.mistake
def divided_by_rows(predictions: Array, right: Array) -> Array:
    """You divide each column's sum by the number of columns. It has one term for each tree."""
    return right * len(predictions) / len(right)


def forest(
    rng: Rng, n: int, levels: Sequence[int] = (2, 2), trees: int = 3, max_depth: int | None = 1
) -> Inputs:
    """Return a forest whose samples each hold a row of every cell, and so stay full lattices."""
    X, cells, X_new = lattice(rng, n, rng.permutation(levels).tolist())
    rows = rng.integers(n, size=(trees, n))
    for sample in rows:
        order = rng.permutation(n)
        sample[: len(X_new)] = order[np.unique(cells[order], return_index=True)[1]]
    return {
        "X": X / 2,
        "X_new": X_new / 2,
        "rows": rng.permuted(rows, axis=1),
        "features": np.array([rng.permutation(len(levels))[1:] for _ in range(trees)]),
        "max_depth": max_depth,
        "cells": cells,
    }


def classes(rng: Rng, n: int, count: int = 2, **shape: Any) -> Inputs:
    case = forest(rng, n, **shape)
    usual = rng.integers(count, size=n)[case["cells"]]
    groups = np.where(rng.random(n) < 0.3, rng.integers(count, size=n), usual)
    assume(len(set(groups)) == count)
    return case | {"y": rng.permutation(CLASSES)[groups]}


def amounts(rng: Rng, n: int, **shape: Any) -> Inputs:
    case = forest(rng, n, **shape)
    return case | {"y": rng.normal(rng.normal(0, 9, n)[case["cells"]], 4).round(1)}


MEDIUM: Inputs = {"levels": (3, 2, 2), "max_depth": 2}
LARGE: Inputs = {"levels": (3, 2, 2, 2), "max_depth": 3, "trees": 4}


def whole(rng: Rng, n: int, draw: Callable[..., Inputs]) -> Inputs:
    """X, y and X_new hold integers"""
    case = draw(rng, n, **MEDIUM)
    return case | {name: (2 * case[name]).astype(int) for name in ("X", "X_new", "y")}


def deep(rng: Rng, n: int) -> Inputs:
    """a tree of unlimited depth has to tell all rows apart"""
    X, _, X_new = lattice(rng, n, [n])
    sample = {"rows": rng.permutation(n)[None], "features": np.array([[0]])}
    return sample | {"X": X / 2, "y": X[:, 0] // 4 % 2, "X_new": X_new / 2, "max_depth": None}


def missed_class(rng: Rng, n: int) -> Inputs:
    """the samples miss a class"""
    case = classes(rng, n)
    return case | {"X": np.vstack([case["X"], case["X"][0]]), "y": np.append(case["y"], 0)}


def pure_samples(rng: Rng, n: int, draw: Callable[..., Inputs]) -> Inputs:
    """most samples hold a single value of y"""
    case = draw(rng, n)
    labels, counts = np.unique(case["y"][case["rows"][0]], return_counts=True)
    case["rows"][1:] = rng.choice(np.flatnonzero(case["y"] == labels[counts.argmin()]), (2, n))
    return case


def all_columns(rng: Rng, n: int, draw: Callable[..., Inputs]) -> Inputs:
    """the trees use all the columns, in another order"""
    return draw(rng, n) | {"features": np.array([[1, 0]] * 3)}


def same_rows(rng: Rng, n: int) -> Inputs:
    """the trees have the same rows, but not the same columns"""
    return amounts(rng, n) | {"rows": np.tile(range(n), (3, 1)), "features": np.c_[[0, 1, 1]]}


ONE_TREE = "the forest has one tree"


@task(
    inputs=[
        classes,
        Cases(classes, 24, count=4, **MEDIUM, shows="depth_not_limited soft_votes"),
        Cases(classes, 50, count=4, **LARGE, shows="columns_in_another_order"),
    ],
    sizes=(5, 6),
    edges=[
        Cases(
            classes, 60, count=4, **LARGE | {"trees": 1}, shows="entropy_criterion", when=ONE_TREE
        ),
        Cases(whole, 14, draw=classes),
        Cases(deep, 36),
        Cases(missed_class, 6),
        Cases(pure_samples, 7, draw=classes, shows="pure_samples_skipped"),
        Cases(all_columns, 6, draw=classes, shows="columns_in_another_order"),
    ],
    vary={"y": Labels(""), "X_new": Fixed("new"), "max_depth": Parameter(None)},
    vary_sizes=[7],
    skip=["even_classes", "many_classes", "rare_class", "two_new", "repeated_new"],
    hints=[
        "Each tree lives in a small world of its own: some rows, and some columns.",
        "Select a tree's rows and its columns in two steps. The new rows need the same columns, in "
        "the same order.",
        "For each tree, fit a classifier of the given depth on its part of X and y, and predict "
        "the new rows. Stack the predictions and take the majority vote.",
    ],
)
@sealed
def forest_classify(
    X: Array, y: Array, X_new: Array, rows: Array, features: Array, max_depth: int | None
) -> list[Any]:
    """Take the trees' hard vote."""


@task(
    inputs=[amounts, Cases(amounts, 24, **MEDIUM), Cases(amounts, 50, **LARGE)],
    sizes=(5, 6),
    edges=[
        Cases(amounts, 6, trees=1, when=ONE_TREE),
        Cases(amounts, 6, trees=4, when="there are as many trees as new rows"),
        Cases(whole, 14, draw=amounts),
        Cases(pure_samples, 7, draw=amounts),
        Cases(all_columns, 6, draw=amounts, shows="columns_in_another_order"),
        Cases(same_rows, 6),
        Cases(deep, 36),
    ],
    vary={
        "y": Numbers("", tiny=1e-4, huge=1),
        "X_new": Fixed("new"),
        "max_depth": Parameter(None),
    },
    vary_sizes=[7],
    skip=["zeros", "repeated_values", "two_new", "repeated_new"],
    formula=r"\hat{y}(x) = \frac{1}{T} \sum_{t=1}^{T} \mathrm{tree}_t(x_{\mathrm{features}[t]})",
    hints=[
        "It is the same forest as for classes. Only the kind of tree and the last step differ.",
        "A row that was drawn twice must be there twice, since it weighs more in its leaf's mean.",
        "For each tree, fit a regressor of the given depth on its rows and columns, and predict "
        "from the same columns of the new rows. Average over the trees.",
    ],
)
@sealed
def forest_regress(
    X: Array, y: Array, X_new: Array, rows: Array, features: Array, max_depth: int | None
) -> Array:
    """Average the trees."""


@forest_regress.mistake
def trees_summed(rows: Array, right: Array) -> Array:
    """You add up the trees' predictions. Each tree predicts the whole target, so a forest takes
    their mean."""
    return right * len(rows)
