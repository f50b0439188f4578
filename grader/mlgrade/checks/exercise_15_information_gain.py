"""Checks of entropy and information gain, against SciPy's entropy of contingency tables."""

import numpy as np

from mlgrade import Array, Labels, OneOf

from ._trees import (
    LABEL_ERRORS,
    bits,
    counts,
    labels_as_positions,
    split_task,
    vector_task,
    with_epsilon,
)


@vector_task(
    vary={"y": Labels()},
    formula=r"H(y) = -\sum_c p_c \log_2 p_c",
    hints=[
        "Entropy depends only on how the rows are shared among the classes, not on their names.",
        "NumPy can list the distinct labels with their counts. None of those counts is zero.",
        "Turn the counts into fractions, multiply each by its base-2 logarithm, add up, and "
        "change the sign.",
    ],
)
def entropy(y: Array) -> float:
    return bits(counts(y))


@entropy.mistake
def counts_not_fractions(y: Array, right: float) -> float:
    """You put the counts of the classes into the formula. It needs their fractions, which add
    up to 1."""
    return len(y) * (right - np.log2(len(y)))


@entropy.mistake
def one_term_per_row(y: Array) -> float:
    """Your sum has a term for each row, so a class is counted as often as it occurs. The
    fraction in each term already does that: one term per class is enough."""
    return counts(y) ** 2 @ np.log2(len(y) / counts(y)) / len(y)


@entropy.mistake
def two_classes_only(y: Array) -> OneOf:
    """You set one class against all the others. The sum needs a term for every class, however
    many there are."""
    return OneOf(bits(np.c_[counts(y), len(y) - counts(y)], axis=1))


@entropy.mistake(raises=(ArithmeticError, MemoryError, ValueError))
def gaps_counted(y: Array, right: float) -> float:
    """Your code fails where the labels are integers with gaps. Count only the labels that occur:
    any other has fraction 0, which has no logarithm."""
    if y.dtype.kind == "i" and np.ptp(y) >= len(counts(y)):
        raise ArithmeticError
    return right


@entropy.mistake(minor=True)
def epsilon_in_logarithm(y: Array, right: float) -> OneOf:
    """You add a small number inside the logarithm, so even a single class does not get 0. A class
    that is present never has fraction 0, so nothing needs guarding."""
    return with_epsilon(right, len(counts(y)))


@split_task(
    formula=r"\mathrm{Info} = \sum_v \frac{n_v}{n} \, H(y_v)",
    hints=[
        "Once you know a row's value, only the labels of the rows with that value are in doubt.",
        "Comparing the attribute with one value gives a mask that picks that part's labels.",
        "For each distinct value, take the entropy of its labels times its share of the rows. "
        "Add these up.",
    ],
)
def expected_info(attribute: Array, y: Array) -> float:
    return bits(counts(attribute, y)) - entropy(attribute)  # the chain rule


@expected_info.mistake
def unweighted_mean(attribute: Array, y: Array) -> float:
    """You average the parts' entropies without weights, so a part of one row counts as much as
    a part of a hundred. Weight each by its share of the rows."""
    return bits(counts(attribute, y), axis=1).mean()


@expected_info.mistake
def unweighted_sum(attribute: Array, y: Array) -> float:
    """You add up the parts' entropies without weights, so the result grows with the number of
    parts. Weight each by its share of the rows."""
    return bits(counts(attribute, y), axis=1).sum()


@expected_info.mistake
def fractions_of_all_rows(attribute: Array, y: Array) -> float:
    """Within a part, you divide the class counts by the number of all rows. A part's entropy
    needs fractions of that part."""
    shares = counts(attribute) / len(y)
    return shares**2 @ (bits(counts(attribute, y), axis=1) - np.log2(shares))


@expected_info.mistake
def two_parts_only(attribute: Array, y: Array) -> OneOf:
    """You set one value against all the others. The split has one part for each distinct value,
    however many there are."""
    values = {np.unique(attribute)[0], attribute[0]}
    return OneOf(expected_info(attribute == value, y) for value in sorted(values))


@split_task(
    formula=r"\mathrm{Gain} = H(y) - \sum_v \frac{n_v}{n} \, H(y_v)",
    hints=[
        "The gain is the doubt before the question, less the doubt after it.",
        "You have already written both halves: one task may call another.",
        "Take the entropy of all the labels, and subtract the expected information of the split.",
    ],
)
def information_gain(attribute: Array, y: Array) -> float:
    return max(entropy(y) + entropy(attribute) - bits(counts(attribute, y)), 0.0)


@information_gain.mistake
def unweighted_parts(attribute: Array, y: Array) -> OneOf:
    """You subtract the parts' entropies without weighting them by size. A tiny pure part then
    looks like a great gain."""
    parts = bits(counts(attribute, y), axis=1)
    return OneOf(entropy(y) - np.array([parts.mean(), parts.sum()]))


@information_gain.mistake
def entropy_of_attribute(attribute: Array, y: Array) -> float:
    """You start from the entropy of the attribute. The doubt that a split removes is about the
    labels, so start from theirs."""
    return entropy(attribute) - expected_info(attribute, y)


@information_gain.mistake
def starts_from_one_bit(y: Array, right: float) -> float:
    """You take the entropy before the split to be 1. That holds for two equally common classes;
    compute it from the labels."""
    return right + 1 - entropy(y)


@expected_info.mistake
@information_gain.mistake(raises=(ValueError, ArithmeticError))
def logarithm_of_zero(attribute: Array, y: Array, right: float) -> float:
    """You take the logarithm of 0 when a class is missing from a part. Such a class adds nothing
    to that part's entropy: leave it out."""
    if not counts(attribute, y).all():
        raise ValueError
    return right


@entropy.mistake
@expected_info.mistake
@information_gain.mistake(minor=True)
def natural_logarithm(right: float) -> float:
    """You use the natural logarithm. Information is counted in bits here, so that two equally
    common classes have entropy 1, and that takes base 2."""
    return right * np.log(2)


for measure in (entropy, expected_info, information_gain):
    measure.mistake(labels_as_positions, raises=LABEL_ERRORS)
