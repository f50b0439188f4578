"""Checks of the Gini index, as the chance that two rows differ, on SciPy's contingency tables."""

from typing import Any

import numpy as np

from mlgrade import Array, Labels, OneOf

from ._trees import LABEL_ERRORS, counts, labels_as_positions, split_task, vector_task


def differ(frequencies: Array) -> Any:
    """Return the share of the pairs of rows that differ, for the class counts on the last axis."""
    unlike = 1 - np.eye(frequencies.shape[-1])
    return np.sum(frequencies @ unlike * frequencies, axis=-1) / frequencies.sum(axis=-1) ** 2


@vector_task(
    vary={"y": Labels()},
    formula=r"\mathrm{Gini}(y) = 1 - \sum_c p_c^2",
    hints=[
        "Two random rows are both of one class with the square of that class's fraction.",
        "NumPy can list the distinct labels with their counts.",
        "Turn the counts into fractions, square them, add up, and subtract from 1.",
    ],
)
def gini(y: Array) -> float:
    return differ(counts(y))


@gini.mistake
def purity(right: float) -> float:
    """You return the chance that two rows agree. The Gini index is the chance that they differ,
    so a single class gets 0."""
    return 1 - right


@gini.mistake
def always_zero() -> float:
    """Your result is always 0. The fractions add up to 1, so each must be squared before they
    are added."""
    return 0.0


@gini.mistake
def two_classes_only(y: Array) -> OneOf:
    """You use 2p(1 − p), which sets one class against all the others. It is the Gini index only
    for two classes."""
    return OneOf(2 * counts(y) * (len(y) - counts(y)) / len(y) ** 2)


@gini.mistake(minor=True)
def without_replacement(y: Array, right: float) -> float:
    """You draw the two rows without replacement, which brings in n − 1. In the Gini index the same
    row may be drawn twice."""
    return right * len(y) / max(len(y) - 1, 1)


@split_task(
    formula=r"\mathrm{GiniSplit} = \sum_v \frac{n_v}{n} \, \mathrm{Gini}(y_v)",
    hints=[
        "A random row is likelier to land in a large part, so large parts count for more.",
        "Comparing the attribute with one value gives a mask that picks that part's labels.",
        "For each distinct value, take the Gini index of its labels times its share of the rows. "
        "Add these up.",
    ],
)
def gini_split(attribute: Array, y: Array) -> float:
    return np.average(differ(counts(attribute, y)), weights=counts(attribute))


@gini_split.mistake
def unweighted_parts(attribute: Array, y: Array) -> OneOf:
    """You combine the parts without weights. A part of one row then counts as much as a part of a
    hundred. Weight each by its share of the rows."""
    parts = differ(counts(attribute, y))
    return OneOf([parts.mean(), parts.sum()])


@gini_split.mistake
def two_parts_only(attribute: Array, y: Array) -> OneOf:
    """You set one value against all the others. Here the split has one part for each distinct
    value, however many there are."""
    values = np.unique(attribute)
    return OneOf(gini_split(attribute == value, y) for value in (values[0], attribute[0]))


@split_task(
    formula=r"\Delta\mathrm{Gini} = \mathrm{Gini}(y) - \sum_v \frac{n_v}{n} \, \mathrm{Gini}(y_v)",
    hints=[
        "The reduction is how mixed the labels were, less how mixed they are after the split.",
        "You have already written both halves: one task may call another.",
        "Take the Gini index of all the labels, and subtract that of the split.",
    ],
)
def gini_reduction(attribute: Array, y: Array) -> float:
    return max(gini(y) - gini_split(attribute, y), 0.0)


@gini_reduction.mistake
def parts_not_weighted(attribute: Array, y: Array) -> OneOf:
    """You subtract the parts' Gini indices without weighting them by size. A tiny pure part
    then looks like a great improvement."""
    return OneOf(gini(y) - np.array(unweighted_parts(attribute, y).items))


@gini_reduction.mistake
def gini_of_attribute(attribute: Array, y: Array, right: float) -> OneOf:
    """You use the Gini index of the attribute's own values. Both before and after the split, it
    is the labels that are measured."""
    before, own = gini(y), gini(attribute)
    return OneOf([right - before + own, before - own])


@gini_reduction.mistake
def relative_reduction(y: Array, right: float) -> float:
    """You divide by the Gini index before the split. The reduction is a plain difference."""
    return right / (gini(y) or 1)


@gini_reduction.mistake
def starts_from_a_constant(y: Array, right: float) -> OneOf:
    """You subtract the split's index from a fixed number. Start from the Gini index that these
    labels had before the split."""
    return OneOf(right - gini(y) + np.array([1, 0.5]))


for measure in (gini, gini_split, gini_reduction):
    measure.mistake(labels_as_positions, raises=LABEL_ERRORS)
