"""Checks of bagging. The forests grow on lattices, where no `random_state` changes a tree."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, OneOf, Rng, Wrong, assume, lazy, numbers, sealed, task

from ._data import HAND_SIZE, integers, values
from ._groups import NUMBERS, WORDS, lattice, named

stats = lazy("scipy.stats")

SAMPLES = 300

# Each of the bootstrap's tests fails a right answer with a probability of at most
# 2 · exp(−SURPRISE) < 2e-13. A seed has fewer than 100 of them.
SURPRISE = 30


def population(rng: Rng, n: int) -> Inputs:
    return {"n": n, "rng": np.random.default_rng(int(rng.integers(1000)))}


def one_index(rng: Rng, n: int) -> Inputs:
    """n is 1"""
    return population(rng, n)


@task(
    inputs=population,
    edges=[one_index],
    sizes=(3, 2, 4, 5, 10, 40),
    edge_sizes=(1,),
    repeat=SAMPLES,
    formula=r"P(\text{a row is in the sample}) = 1 - \left(1 - \frac{1}{n}\right)^n \approx 0.63",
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
        raise Wrong(f"All {SAMPLES} samples hold the same rows. Each call should draw afresh.")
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


def recognise(condition: object) -> None:
    if not condition:
        raise Wrong("This is not that mistake.")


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
    return rng.integers(n - 1, size=(SAMPLES, n))


@bootstrap_indices.mistake
def first_row_never_drawn(n: int, rng: Rng) -> Array:
    """You never draw the index 0, so no tree would see the first row."""
    return rng.integers(1, n, size=(SAMPLES, n))


@bootstrap_indices.mistake
def index_n_drawn(n: int, rng: Rng) -> Array:
    """You also draw the index n, which is one past the last row."""
    return rng.integers(n + 1, size=(SAMPLES, n))


@bootstrap_indices.mistake
def counted_from_one(right: Array) -> Array:
    """You draw from 1 to n. Indices run from 0 to n − 1."""
    return right + 1


for slip in (last_row_never_drawn, first_row_never_drawn, index_n_drawn, counted_from_one):
    slip.judge(has_these_indices)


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


def ballots(rng: Rng, n: int, trees: int = 0, names: Sequence[Any] = (1, 2, 4, 7, 9)) -> Inputs:
    trees = trees or (3 if n <= HAND_SIZE else int(rng.integers(5, 12)))
    votes = rng.integers(2 if n < 4 else len(names), size=(trees, n))
    return {"predictions": named(rng, votes, names)}


def words(rng: Rng, n: int) -> Inputs:
    """the labels are strings"""
    predictions = ballots(rng, n, names=WORDS)["predictions"]
    predictions[:, 0] = "b"  # an array that is sized for the first winner cuts off the others
    return {"predictions": predictions}


def signed(rng: Rng, n: int) -> Inputs:
    """the labels are integers with gaps, and may be negative"""
    return ballots(rng, n, names=NUMBERS)


def zeros_and_ones(rng: Rng, n: int) -> Inputs:
    """the labels are 0 and 1, and the number of trees is even"""
    return ballots(rng, n, trees=2 if n < 6 else 6, names=(0, 1))


def unanimous(rng: Rng, n: int) -> Inputs:
    """all votes are for one label"""
    return {"predictions": np.full((3, n), rng.choice(NUMBERS))}


def crowd(rng: Rng, n: int) -> Inputs:
    """there are many trees"""
    return ballots(rng, min(n, 12), trees=13 * n, names=(3, 8))


def reshaped(generator: Callable[[Rng, int], Inputs]) -> list[Callable[[Rng, int], Inputs]]:
    def one_voter(rng: Rng, n: int) -> Inputs:
        """there is one tree"""
        return {"predictions": generator(rng, n)["predictions"][:1]}

    def one_row(rng: Rng, n: int) -> Inputs:
        """there is one row to predict"""
        return {"predictions": generator(rng, n)["predictions"][:, :1]}

    def square(rng: Rng, n: int) -> Inputs:
        """there are as many trees as rows"""
        predictions = generator(rng, n)["predictions"]
        side = min(predictions.shape)
        return {"predictions": predictions[:side, :side]}

    return [one_voter, one_row, square]


def modes(predictions: Array) -> list[Any]:
    """Return SciPy's mode of each column, or a choice of the labels that are just as frequent."""
    labels, codes = np.unique(predictions, return_inverse=True)
    most = stats.mode(codes).count
    tied = (codes[:, None] == codes).sum(axis=0) == most
    options = [np.unique(labels[column[top]]) for column, top in zip(codes.T, tied.T, strict=True)]
    return [OneOf(winners) if len(winners) > 1 else winners[0] for winners in options]


@task(
    inputs=ballots,
    edges=[words, signed, zeros_and_ones, unanimous, crowd, *reshaped(ballots)],
    sizes=(2, 2, 4, 4, 5, 8, 16, 40),
    edge_sizes=(4, 6, 40),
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
    return predictions.astype(float).mean(axis=0).round()


@majority_vote.mistake
def median_label(predictions: Array) -> Array:
    """You take the median of the labels. Labels have no order, and with three classes the middle
    one need not be the most frequent."""
    return np.median(predictions.astype(float), axis=0)


@majority_vote.mistake
def largest_label(predictions: Array) -> Array:
    """You pick the largest label that got a vote. It is the counts that should be compared."""
    return np.sort(predictions, axis=0)[-1]


@majority_vote.mistake
def smallest_label(predictions: Array) -> Array:
    """You pick the first label in sorted order, however few votes it has."""
    return np.sort(predictions, axis=0)[0]


@majority_vote.mistake
def winner_needs_half(predictions: Array, right: list[Any]) -> list[Any]:
    """Your vote is right only where one label has more than half of the votes, as with a median
    or a test for a half. With three or more classes, the most frequent label may have fewer."""
    most = (predictions[:, None] == predictions).sum(axis=0).max(axis=0)
    clear = 2 * most > len(predictions)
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


@majority_vote.mistake
def labels_used_as_indices(predictions: Array, right: list[Any]) -> list[Any]:
    """You count the votes in a way that takes labels for array positions. That fails for strings
    and for negative numbers."""
    if predictions.astype(int).min() < 0:
        raise ValueError
    return right


def forecasts(rng: Rng, n: int) -> Inputs:
    return {"predictions": values(rng, 3 if n <= HAND_SIZE else int(rng.integers(6, 30)), n)}


def whole_forecasts(rng: Rng, n: int) -> Inputs:
    """the predictions are integers"""
    return {"predictions": integers(rng, 3, n)}


def tiny_forecasts(rng: Rng, n: int) -> Inputs:
    """the predictions are tiny"""
    return {"predictions": forecasts(rng, n)["predictions"] * 1e-6}


@task(
    inputs=forecasts,
    edges=[whole_forecasts, tiny_forecasts, *reshaped(forecasts)],
    sizes=(2, 2, 4, 4, 5, 8, 16, 100),
    edge_sizes=(4, 6, 40),
    formula=r"\hat{y}_i = \frac{1}{T} \sum_{t=1}^{T} \hat{y}_{t,i}",
    hints=[
        "The trees' errors partly cancel when their predictions for one row are averaged.",
        "Each line of the table is one tree. The answer has one number for each column.",
        "Add up each column, and divide by the number of trees.",
    ],
)
def average_predictions(predictions: Array) -> Array:
    return stats.pmean(predictions - predictions.min(), 1) + predictions.min()


@average_predictions.mistake
def mean_of_each_tree(predictions: Array) -> Array:
    """You average each tree's predictions over the rows. A forest averages over the trees, down
    each column."""
    return average_predictions(predictions.T)


@average_predictions.mistake
def one_overall_mean(right: Array) -> float:
    """You average the whole table into one number. Each row to predict needs its own mean."""
    return right.mean()


@average_predictions.mistake
def median_prediction(predictions: Array) -> Array:
    """You take the median of the trees' predictions. A forest takes their mean."""
    return np.median(predictions, axis=0)


@average_predictions.mistake
def sum_not_mean(predictions: Array, right: Array) -> Array:
    """You add up the predictions and never divide, so the answer grows with every tree."""
    return right * len(predictions)


@average_predictions.mistake
def divided_by_rows(predictions: Array, right: Array) -> Array:
    """You divide each column's sum by the number of columns. It has one term for each tree."""
    return right * len(predictions) / len(right)


def forest(rng: Rng, n: int, trees: int = 0) -> Inputs:
    """Return a forest whose samples each hold a row of every cell, and so stay full lattices."""
    levels = (2, 2) if n < 12 else (3, 2, 2) if n < 48 else (3, 2, 2, 2)
    X, cells, X_new = lattice(rng, n, rng.permutation(levels).tolist())
    trees = trees or (3 if n < 20 else 4 + n % 2)
    features = np.array([rng.permutation(len(levels))[1:] for _ in range(trees)])
    rows = rng.integers(n, size=(trees, n))
    for sample in rows:
        order = rng.permutation(n)
        sample[: len(X_new)] = order[np.unique(cells[order], return_index=True)[1]]
    return {
        "X": X / 8 if n > 8 else X.astype(float),
        "X_new": X_new / 8 if n > 8 else X_new.astype(float),
        "rows": rng.permuted(rows, axis=1),
        "features": features,
        "max_depth": 1 if n < 15 else 2 if n < 70 else 3,
        "cells": cells,
        "exposes": "",  # a mistake that the oracle must see fail on this case
    }


def classes(rng: Rng, n: int, trees: int = 0, names: Sequence[Any] = NUMBERS) -> Inputs:
    case = forest(rng, n, trees)
    count = 2 if n < 12 else 4
    usual = rng.integers(count, size=n)[case["cells"]]
    groups = np.where(rng.random(n) < 0.3, rng.integers(count, size=n), usual)
    assume(len(set(groups)) == count)
    exposes = {21: "stumps_only", 30: "depth_not_limited", 31: "soft_votes"}.get(n, "")
    return case | {"y": named(rng, groups, names), "exposes": exposes}


def amounts(rng: Rng, n: int, trees: int = 0) -> Inputs:
    case = forest(rng, n, trees)
    if n <= 8:
        return case | {"y": rng.choice(40, n, replace=False).astype(float)}
    return case | {"y": rng.normal(rng.normal(0, 9, n)[case["cells"]], 4).round(2)}


def forest_edges(draw: Callable[..., Inputs]) -> list[Callable[[Rng, int], Inputs]]:
    def whole(rng: Rng, n: int) -> Inputs:
        """the inputs are integers"""
        case = draw(rng, n)
        larger = {name: case[name] * (8 if n > 8 else 1) for name in ("X", "X_new", "y")}
        return case | {name: array.astype(int) for name, array in larger.items()}

    def one_tree(rng: Rng, n: int) -> Inputs:
        """the forest has one tree"""
        return draw(rng, n if n < 8 else 60, 1) | {"exposes": "" if n < 8 else "entropy_criterion"}

    def one_new_row(rng: Rng, n: int) -> Inputs:
        """there is one new row"""
        case = draw(rng, n, 2)
        return case | {"X_new": case["X_new"][:1]}

    def unlimited(rng: Rng, n: int) -> Inputs:
        """the depth is unlimited"""
        return draw(rng, n, 3) | {"max_depth": None}

    def deep(rng: Rng, n: int) -> Inputs:
        """a tree of unlimited depth has to tell all rows apart"""
        case = draw(rng, n, 1)
        X, _, X_new = lattice(rng, n, [n])
        y = np.unique(case["y"])[[0, -1]][X[:, 0] // 4 % 2]
        sample = {"rows": rng.permutation(n)[None], "features": np.array([[0]])}
        return case | sample | {"X": X / 2, "y": y, "X_new": X_new / 2, "max_depth": None}

    return [whole, one_tree, one_new_row, unlimited, deep]


def word_classes(rng: Rng, n: int) -> Inputs:
    """the labels are strings"""
    return classes(rng, n, names=WORDS)


def missed_class(rng: Rng, n: int) -> Inputs:
    """the samples miss a class"""
    case = classes(rng, n, 3)
    return case | {
        "X": np.vstack([case["X"], case["X"][0]]),
        "y": np.append(case["y"], -20),
        "rows": np.c_[case["rows"], rng.integers(n, size=3)],
    }


def pure_samples(rng: Rng, n: int) -> Inputs:
    """most samples hold a single class"""
    case = classes(rng, n, 3)
    labels, counts = np.unique(case["y"][case["rows"][0]], return_counts=True)
    case["rows"][1:] = rng.choice(np.flatnonzero(case["y"] == labels[counts.argmin()]), (2, n))
    return case


def tiny_amounts(rng: Rng, n: int) -> Inputs:
    """the targets are tiny"""
    case = amounts(rng, n, 2)
    return case | {"y": case["y"] / 1e4}


@task(
    inputs=classes,
    edges=[word_classes, missed_class, pure_samples, *forest_edges(classes)],
    sizes=(5, 5, 6, 14, 21, 30, 31, 51, 75),
    edge_sizes=(6, 36),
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
    X: Array,
    y: Array,
    X_new: Array,
    rows: Array,
    features: Array,
    max_depth: int | None,
    *,
    exposes: str,
) -> list[Any]:
    """Take the trees' hard vote."""


@task(
    inputs=amounts,
    edges=[tiny_amounts, *forest_edges(amounts)],
    sizes=(5, 5, 6, 14, 21, 30, 51, 75),
    edge_sizes=(6, 36),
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


def in_both_forests(model: Callable[[], Any]) -> None:
    forest_classify.mistake(model)
    forest_regress.mistake(model)


@in_both_forests
@sealed
def trained_on_all_rows() -> Any:
    """Every tree learns from all the rows. Each should learn from its own sample, or the trees
    are too alike for their errors to cancel."""


@in_both_forests
@sealed
def repeats_dropped() -> Any:
    """You use each sampled row only once. A row that was drawn several times must count that
    often, both in the splits and in the leaves."""


@in_both_forests
@sealed
def trained_on_all_columns() -> Any:
    """Every tree sees all the columns. Each should see only its own, so that one strong feature
    cannot lead in all of them."""


@in_both_forests
@sealed
def other_columns_at_prediction() -> Any:
    """A tree predicts from the first columns of the new rows. It needs the very columns that it
    was trained on."""


@in_both_forests
@sealed
def columns_in_another_order() -> Any:
    """A tree gets its columns in one order for training and in another for predicting. It knows
    them by position only."""


@in_both_forests
@sealed
def depth_not_limited() -> Any:
    """Your trees grow without a limit: they are never given max_depth."""


@in_both_forests
@sealed
def stumps_only() -> Any:
    """Your trees make one split each, whatever max_depth is."""


@in_both_forests
@sealed
def last_tree_only() -> Any:
    """Your answer is that of the last tree alone. All trees have a say, so each needs a model of
    its own, or must predict before the next is fitted."""


@forest_classify.mistake
@sealed
def soft_votes() -> Any:
    """You average the trees' probabilities, as scikit-learn's forest does. Here each tree casts
    one vote, however sure it is."""


@forest_classify.mistake
@sealed
def entropy_criterion() -> Any:
    """Your trees split by entropy. A default tree uses the Gini impurity, and the two can prefer
    different splits."""


@forest_regress.mistake
@sealed
def median_of_trees() -> Any:
    """You take the median of the trees' predictions. A forest takes their mean."""


@forest_regress.mistake
def trees_summed(rows: Array, right: Array) -> Array:
    """You add up the trees' predictions. Each tree predicts the whole target, so a forest takes
    their mean."""
    return right * len(rows)
