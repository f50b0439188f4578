"""Checks of the Gini index, as the chance that two rows differ, by SciPy's Hamming distance."""

import numpy as np

from mlgrade import Array, OneOf, lazy, task

from ._trees import LABEL_EDGES, SPLIT_EDGES, bits, counts, mixed, need_positions

distance = lazy("scipy.spatial.distance")

SIZES = (3, 4, 5, 6, 8, 11, 25, 200)
EDGE_SIZES = (3, 6, 25)


def differ(column: Array) -> Array:
    """Return 1 for each pair of rows with different values, and 0 for the others."""
    coded = np.unique(column, return_inverse=True)[1][:, None]
    return distance.cdist(coded, coded, "hamming")


def per_row(attribute: Array, y: Array) -> tuple[Array, Array]:
    """Return for each row the share of its part that has another class, and the part's size."""
    together = 1 - differ(attribute)
    return np.average(differ(y), axis=1, weights=together, returned=True)


@task(
    inputs=mixed,
    sizes=SIZES,
    edges=LABEL_EDGES,
    edge_sizes=EDGE_SIZES,
    formula=r"\mathrm{Gini}(y) = 1 - \sum_c p_c^2",
    hints=[
        "Two random rows are both of one class with the square of that class's fraction.",
        "NumPy can list the distinct labels with their counts.",
        "Turn the counts into fractions, square them, add up, and subtract from 1.",
    ],
)
def gini(y: Array) -> float:
    return differ(y).mean()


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
def counts_not_fractions(y: Array, right: float) -> OneOf:
    """You square the counts of the classes. Square their fractions, so that the number of rows
    is squared too."""
    return OneOf(1 - (1 - right) * len(y) ** power for power in (2, 1))


@gini.mistake
def two_classes_only(y: Array) -> OneOf:
    """You use 2p(1 − p), which sets one class against all the others. It is the Gini index only
    for two classes."""
    return OneOf(2 * counts(y) * (len(y) - counts(y)) / len(y) ** 2)


@gini.mistake
def without_replacement(y: Array, right: float) -> float:
    """You draw the two rows without replacement, which brings in n − 1. In the Gini index the
    same row may be drawn twice."""
    return right * len(y) / max(len(y) - 1, 1)


@gini.mistake
def misclassification_rate(y: Array) -> float:
    """You return the share of rows outside the largest class. The Gini index looks at the
    fractions of all classes."""
    return 1 - counts(y).max() / len(y)


@gini.mistake
def entropy_instead(y: Array) -> float:
    """You return the entropy. The Gini index squares the fractions, and needs no logarithm."""
    return bits(counts(y))


@gini.mistake
def labels_as_positions(y: Array, right: float) -> float:
    """Your code works only for labels 0, 1, 2 and so on. Labels are names: they may be strings,
    or negative."""
    need_positions(y)
    return right


@task(
    inputs=mixed,
    sizes=SIZES,
    edges=SPLIT_EDGES,
    edge_sizes=EDGE_SIZES,
    formula=r"\mathrm{GiniSplit} = \sum_v \frac{n_v}{n} \, \mathrm{Gini}(y_v)",
    hints=[
        "A random row is likelier to land in a large part, so large parts count for more.",
        "Comparing the attribute with one value gives a mask that picks that part's labels.",
        "For each distinct value, take the Gini index of its labels times its share of the rows. "
        "Add these up.",
    ],
)
def gini_split(attribute: Array, y: Array) -> float:
    return per_row(attribute, y)[0].mean()


@gini_split.mistake
def unweighted_parts(attribute: Array, y: Array) -> OneOf:
    """You combine the parts without weights, so a part of one row counts as much as a part of a
    hundred. Weight each by its share of the rows."""
    shares, sizes = per_row(attribute, y)
    return OneOf([np.average(shares, weights=1 / sizes), np.sum(shares / sizes)])


@gini_split.mistake
def averaged_twice(attribute: Array, right: float) -> float:
    """You weight the parts and then also divide by their number. The weights add up to 1, so
    the weighted sum is already an average."""
    return right / len(counts(attribute))


@gini_split.mistake
def fractions_of_all_rows(attribute: Array, y: Array) -> float:
    """Within a part, you divide the class counts by the number of all rows. A part's Gini index
    needs fractions of that part."""
    shares, sizes = per_row(attribute, y)
    return 1 - np.mean((1 - shares) * (sizes / len(y)) ** 2)


@gini_split.mistake
def two_parts_only(attribute: Array, y: Array) -> OneOf:
    """You set one value against all the others. Here the split has one part for each distinct
    value, however many there are."""
    values = np.unique(attribute)
    return OneOf(gini_split(attribute == value, y) for value in (values[0], attribute[0]))


@gini_split.mistake
def values_as_positions(attribute: Array, y: Array, right: float) -> float:
    """Your code works only for categories and labels 0, 1, 2 and so on. They are names: they
    may be strings, or negative."""
    need_positions(attribute, y)
    return right


@task(
    inputs=mixed,
    sizes=SIZES,
    edges=SPLIT_EDGES,
    edge_sizes=EDGE_SIZES,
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


@gini_reduction.mistake
def information_gain_instead(attribute: Array, y: Array) -> float:
    """You return the information gain. This task measures the labels with the Gini index, not
    with the entropy."""
    return bits(counts(y)) + bits(counts(attribute)) - bits(counts(attribute, y))


@gini_reduction.mistake
def names_as_positions(attribute: Array, y: Array, right: float) -> float:
    """Your code works only for categories and labels 0, 1, 2 and so on. They are names: they
    may be strings, or negative."""
    need_positions(attribute, y)
    return right
