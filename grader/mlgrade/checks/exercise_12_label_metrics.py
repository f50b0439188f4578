"""Checks of the classification metrics, against SciPy's contingency table and distances."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from mlgrade import Array, Binary, Cases, Inputs, OneOf, Rng, assume, lazy, task

stats = lazy("scipy.stats")
distance = lazy("scipy.spatial.distance")

OUTCOMES = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])  # truth and prediction


def having(rng: Rng, cells: Sequence[int] | Array) -> Inputs:
    """Return shuffled labels with these numbers of TN, FP, FN and TP."""
    y_true, y_pred = rng.permutation(np.repeat(OUTCOMES, cells, axis=0)).T
    return {"y_true": y_true, "y_pred": y_pred}


def typical(rng: Rng, n: int) -> Inputs:
    tn, fp, fn, tp = cells = 1 + rng.multinomial(n - 4, rng.dirichlet([3] * 4))
    assume(n < 10 or (len(set(cells)) == 4 and tp * tn != fp * fn))
    return having(rng, cells)


def empty_cell(rng: Rng, n: int, cell: int) -> Inputs:
    return having(rng, np.insert(1 + rng.multinomial(n - 3, [1 / 3] * 3), cell, 0))


def one_cell(rng: Rng, n: int, cell: int) -> Inputs:
    return having(rng, n * (np.arange(4) == cell))


def lopsided(rng: Rng, n: int) -> Inputs:
    """true positives are rare"""
    return having(rng, [10 * n, *(20 * n + rng.permutation(9)[:2]), 1])


def with_cells(y_true: Array, y_pred: Array) -> Inputs:
    return {"cells": confusion_matrix(y_true, y_pred).ravel()}


KINDS = ("true negative", "false positive", "false negative", "true positive")
EMPTY = [Cases(empty_cell, cell=i, when=f"there is no {kind}") for i, kind in enumerate(KINDS)]
metric = partial(
    task,
    inputs=typical,
    sizes=(4, 5, 7, 10, 13, 23, 61, 300),
    edges=[*EMPTY, lopsided, Cases(one_cell, 1, cell=3, when="the only row is a true positive")],
    edge_sizes=(3, 14),
    vary={"y_true": Binary(), "y_pred": Binary()},
    vary_sizes=(4, 13),
    skip=["float_labels"],
    longest={"rows": 1100},
    prepare=with_cells,
)


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def agreement(y_true: Array, y_pred: Array, among: Array) -> float:
    rows = among == 1
    return 1 - distance.hamming(y_true[rows], y_pred[rows]) if rows.any() else 0.0


def padded(right: float, whole: float) -> OneOf:
    return OneOf(right * whole / (whole + 10.0**-power) for power in range(3, 9))


@metric(
    formula=r"\begin{pmatrix} TN & FP \\ FN & TP \end{pmatrix}",
    hints=[
        "Each row of the data falls into exactly one of the four cells.",
        "A row's true label is the row of its cell, and its predicted label is the column.",
        "Start from a 2 × 2 table of zeros, whatever labels occur, and count the rows of each "
        "pair of truth and prediction.",
    ],
)
def confusion_matrix(y_true: Array, y_pred: Array) -> Array:
    return stats.contingency.crosstab(y_true, y_pred, levels=([0, 1], [0, 1])).count


@confusion_matrix.picture
def grid(ax: Any, answer: Any) -> None:
    cells = np.array(answer, float)
    ax.imshow(cells, cmap="Blues", vmin=0, vmax=2 * cells.max() or 1)
    for (truth, prediction), count in np.ndenumerate(cells):
        name = [["TN", "FP"], ["FN", "TP"]][truth][prediction]
        ax.text(prediction, truth, f"{name}\n{count:g}", ha="center", va="center", color="black")
    ax.set(xticks=[0, 1], yticks=[0, 1], xlabel="predicted label", ylabel="true label")


@confusion_matrix.mistake(minor=True)
def errors_swapped(right: Array) -> Array:
    """Your FP and FN have changed places. The row is the true label and the column the
    prediction, so false alarms stand at the top right."""
    return right.T


@confusion_matrix.mistake(minor=True)
def positives_first(right: Array) -> OneOf:
    """Your matrix starts with TP, as many textbooks do. Here the labels are in the order 0, 1,
    so it starts with TN and ends with TP."""
    return OneOf([right[::-1, ::-1], right[::-1, ::-1].T])


@confusion_matrix.mistake
def only_labels_present(right: Array) -> OneOf:
    """Your matrix shrinks when a label does not occur. It must always be 2 × 2, with zeros, so
    that each count keeps its place."""
    rows, columns = right.sum(axis=1) > 0, right.sum(axis=0) > 0
    either = rows | columns
    kept = [(either, either), (rows, columns), (rows, rows), (either | either[1],) * 2]
    return OneOf(right[np.ix_(*pair)] for pair in kept)


@confusion_matrix.mistake
def counted_once(right: Array) -> Array:
    """No cell of yours gets beyond 1. Adding to an array at a list of positions adds only once
    to a position that the list repeats."""
    return np.sign(right)


@metric(
    formula=r"\mathrm{accuracy} = \frac{TP + TN}{n}",
    hints=[
        "A prediction is right when it equals the truth, whether that is 0 or 1.",
        "Comparing two arrays gives True or False for each row, and True counts as 1.",
        "Count the rows where the two agree, and divide by the number of rows.",
    ],
)
def accuracy(y_true: Array, y_pred: Array) -> float:
    return 1 - distance.hamming(y_true, y_pred)


@accuracy.mistake
def error_rate(right: float) -> float:
    """You return the share of wrong predictions. Accuracy is the share of right ones."""
    return 1 - right


@accuracy.mistake
def only_true_positives(cells: Array) -> float:
    """You count only the true positives as right. Predicting 0 for a negative row is right too."""
    return cells[3] / cells.sum()


@accuracy.mistake
def balanced_accuracy(cells: Array) -> OneOf:
    """You average the accuracies of the two classes, which is the balanced accuracy. In plain
    accuracy every row counts the same."""
    tn, fp, fn, tp = cells
    total = ratio(tn, tn + fp) + ratio(tp, tp + fn)
    return OneOf([total / 2, total / np.count_nonzero([tn + fp, tp + fn])])


@accuracy.mistake(minor=True)
def padded_rows(y_true: Array, right: float) -> OneOf:
    """You add to the denominator, so even a perfect model gets less than 1. There is always at
    least one row, so nothing needs guarding."""
    return padded(right, len(y_true))


@accuracy.mistake
def missing_brackets(cells: Array) -> OneOf:
    """You divide only one of TP and TN by n. Division comes before addition, so their sum needs
    brackets."""
    tn, _, _, tp = cells
    return OneOf([tp + tn / cells.sum(), tn + tp / cells.sum()])


@metric(
    formula=r"\mathrm{precision} = \frac{TP}{TP + FP}",
    hints=[
        "Precision looks only at the rows where the model raised an alarm.",
        "Those rows are one column of the confusion matrix, and there may be none.",
        "Count the predicted positives. Return 0 if there are none, and otherwise the share of "
        "them that is truly positive.",
    ],
)
def precision(y_true: Array, y_pred: Array) -> float:
    return agreement(y_true, y_pred, among=y_pred)


@precision.mistake
def recall_for_precision(cells: Array) -> float:
    """You divide by the truly positive rows, which gives the recall. Precision divides by the
    rows that were predicted positive."""
    return ratio(cells[3], cells[2:].sum())


@precision.mistake
def hits_among_all_rows(cells: Array) -> float:
    """You divide by the number of all rows. Precision counts only those predicted positive."""
    return cells[3] / cells.sum()


@precision.mistake
def all_hits_counted(cells: Array) -> OneOf:
    """You count every right prediction as a true positive. A true positive needs both the truth
    and the prediction to be 1."""
    tn, fp, _, tp = cells
    return OneOf([ratio(tp + tn, tp + fp), ratio(tp + tn, tp + tn + fp)])


@precision.mistake
def no_alarms_unguarded(y_pred: Array, right: float) -> float:
    """You divide by zero when nothing is predicted positive. Precision is 0 then."""
    if not y_pred.any():
        raise ZeroDivisionError
    return right


@precision.mistake
def no_alarms_nan(y_pred: Array, right: float) -> float:
    """You return nan when nothing is predicted positive. The task asks for 0 then."""
    return right if y_pred.any() else np.nan


@precision.mistake
def no_alarms_perfect(y_pred: Array, cells: Array, right: float) -> Any:
    """You return 1 for a model that predicts no positives. By convention its precision is 0:
    silence should not earn the best score."""
    return right if y_pred.any() else OneOf([1.0, float(cells[2] == 0)])


@metric(
    formula=r"\mathrm{recall} = \frac{TP}{TP + FN}",
    hints=[
        "Recall looks only at the rows that are truly positive.",
        "Those rows are one row of the confusion matrix, and there may be none.",
        "Count the truly positive rows. Return 0 if there are none, and otherwise the share of "
        "them that was predicted positive.",
    ],
)
def recall(y_true: Array, y_pred: Array) -> float:
    return agreement(y_true, y_pred, among=y_true)


@recall.mistake
def precision_for_recall(cells: Array) -> float:
    """You divide by the predicted positives, which gives the precision. Recall divides by the
    rows that are truly positive."""
    return ratio(cells[3], cells[1::2].sum())


@recall.mistake
def specificity(cells: Array) -> float:
    """You return the share of the negative rows that were found, the specificity. The positive
    class is 1."""
    return ratio(cells[0], cells[:2].sum())


@recall.mistake
def found_among_all_rows(cells: Array) -> float:
    """You divide by the number of all rows. Recall counts only those that are truly positive."""
    return cells[3] / cells.sum()


@recall.mistake
def true_negatives_for_misses(cells: Array) -> float:
    """You divide by TP + TN. The positive rows are those found and those missed: TP + FN."""
    return ratio(cells[3], cells[::3].sum())


@recall.mistake
def no_positives_unguarded(y_true: Array, right: float) -> float:
    """You divide by zero when no row is truly positive. Recall is 0 then."""
    if not y_true.any():
        raise ZeroDivisionError
    return right


@recall.mistake
def no_positives_nan(y_true: Array, right: float) -> float:
    """You return nan when no row is truly positive. The task asks for 0 then."""
    return right if y_true.any() else np.nan


@recall.mistake
def no_positives_perfect(y_true: Array, cells: Array, right: float) -> Any:
    """You return 1 when there is no positive row to find. In this course a ratio with a zero
    denominator is 0."""
    return right if y_true.any() else OneOf([1.0, float(cells[1] == 0)])


@metric(
    formula=r"F_1 = \frac{2 \cdot \mathrm{precision} \cdot \mathrm{recall}}"
    r"{\mathrm{precision} + \mathrm{recall}}",
    hints=[
        "The harmonic mean lies close to the smaller of two numbers, so both must be good.",
        "You have already written both ingredients: one task may call another.",
        "Get precision and recall. Return 0 if both are 0, and otherwise twice their product over "
        "their sum.",
    ],
)
def f1(y_true: Array, y_pred: Array) -> float:
    return 1 - distance.dice(y_true, y_pred) if y_true.any() else 0.0


def ingredients(cells: Array) -> list[float]:
    return [precision_for_recall(cells), recall_for_precision(cells)]


@f1.mistake
def arithmetic_mean(cells: Array) -> float:
    """You take the ordinary mean of precision and recall. It gives about 0.5 to a model that
    calls everything positive; the harmonic mean stays near the smaller of the two."""
    return sum(ingredients(cells)) / 2


@f1.mistake
def geometric_mean(cells: Array) -> float:
    """You take the geometric mean of precision and recall. F1 is their harmonic mean, which is
    harder on the smaller one."""
    return np.sqrt(np.prod(ingredients(cells)))


@f1.mistake
def factor_two_missing(right: float) -> float:
    """Your result is half of F1, so a perfect model gets 0.5. The harmonic mean of two numbers
    has a factor 2."""
    return right / 2


@f1.mistake
def denominator_at_least_one(cells: Array, right: float) -> float:
    """You raise the denominator to at least 1. That is a safe guard for a count, but precision
    plus recall is often below 1."""
    return right * min(sum(ingredients(cells)), 1)


@f1.mistake
def no_hits_unguarded(right: float) -> float:
    """You divide by zero when there is no true positive, since precision and recall are then
    both 0. F1 is 0 in that case."""
    if not right:
        raise ZeroDivisionError
    return right


@f1.mistake
def no_hits_nan(right: float) -> Any:
    """You return nan where there is no true positive. The task asks for 0 then."""
    return right or OneOf([np.nan, 0.0])


@f1.mistake
def all_zeros_perfect(cells: Array, right: float) -> float:
    """You return 1 when both vectors hold only zeros. F1 gives no credit for true negatives, so
    it is 0."""
    return right if cells[1:].any() else 1.0


@f1.mistake(minor=True)
def padded_sum(cells: Array, right: float) -> OneOf:
    """You add a small number to the denominator, which shows when precision and recall are low.
    Treat a zero denominator as a case of its own."""
    return padded(right, sum(ingredients(cells)))
