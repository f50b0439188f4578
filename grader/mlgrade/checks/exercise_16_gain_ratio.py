"""Checks of the gain ratio, against SciPy's entropy of contingency tables."""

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
    vary={"attribute": Labels()},
    formula=r"\mathrm{SplitInfo} = -\sum_v \frac{n_v}{n} \log_2 \frac{n_v}{n}",
    hints=[
        "This measures how finely the attribute cuts the rows. The labels play no part.",
        "It is the formula of exercise 15, applied to the attribute's own values.",
        "Count each distinct value, turn the counts into fractions, and take their entropy.",
    ],
)
def split_info(attribute: Array) -> float:
    return bits(counts(attribute))


@split_info.mistake(minor=True)
def natural_logarithm(right: float) -> float:
    """You use the natural logarithm. Split information is in bits, like the gain that it will
    divide, so it takes base 2."""
    return right * np.log(2)


@split_info.mistake
def equal_parts(attribute: Array) -> float:
    """You take the logarithm of the number of values, as if all parts were equally large. A
    split that sets only a few rows apart should cost less."""
    return np.log2(len(counts(attribute)))


@split_info.mistake
def one_for_a_single_value(right: float) -> float:
    """You return 1 for an attribute with a single value. Its split information is 0; it is the
    gain ratio that must avoid dividing by that."""
    return right or 1.0


@split_info.mistake(minor=True)
def epsilon_in_logarithm(attribute: Array, right: float) -> OneOf:
    """You add a small number inside the logarithm, so a single value does not get 0. A value that
    is present never has fraction 0, so nothing needs guarding."""
    return with_epsilon(right, len(counts(attribute)))


@split_task(
    formula=r"\mathrm{GainRatio} = \frac{\mathrm{Gain}}{\mathrm{SplitInfo}}",
    hints=[
        "The gain is what you learn about the class; the split information is what you paid.",
        "Your split_info is an entropy, so it serves for the labels and for each part as well.",
        "Find the split information, and return 0 if it is 0. Otherwise find the gain as in "
        "exercise 15, and divide.",
    ],
)
def gain_ratio(attribute: Array, y: Array) -> float:
    cost = split_info(attribute)
    return max(1 + (bits(counts(y)) - bits(counts(attribute, y))) / cost, 0.0) if cost else 0.0


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


@gain_ratio.mistake
def plain_gain(attribute: Array, right: float) -> float:
    """You return the gain itself. Divide it by the split information, or attributes with many
    values keep their advantage."""
    return right * split_info(attribute)


@gain_ratio.mistake
def divided_by_label_entropy(attribute: Array, y: Array, right: float) -> float:
    """You divide by the entropy of the labels. That is the same for every attribute, so it
    charges none of them; divide by the entropy of the attribute."""
    return ratio(right * split_info(attribute), bits(counts(y)))


@gain_ratio.mistake
def remainder_not_gain(attribute: Array, y: Array, right: float) -> OneOf:
    """You divide the entropy that is left after the split. The whole gain belongs above the
    line: the entropy before, less that remainder."""
    before, cost = bits(counts(y)), split_info(attribute)
    share = ratio(before - right * cost, cost)
    return OneOf([share, before - share if cost else 0.0])


@gain_ratio.mistake
def unweighted_parts(attribute: Array, y: Array) -> OneOf:
    """In your gain, the parts' entropies are not weighted by size. A tiny pure part then looks
    like a great gain."""
    parts, before = bits(counts(attribute, y), axis=1), bits(counts(y))
    cost = split_info(attribute)
    return OneOf(ratio(before - after, cost) for after in (parts.mean(), parts.sum()))


@gain_ratio.mistake
def mixed_logarithms(right: float) -> OneOf:
    """You mix the natural logarithm with base 2. The ratio makes sense only if the gain and the
    split information are both in bits."""
    return OneOf([right * np.log(2), right / np.log(2)])


@gain_ratio.mistake
def single_value_unguarded(attribute: Array, right: float) -> float:
    """You divide by zero when the attribute has a single value. It does not split at all, and
    its gain ratio is 0."""
    if len(counts(attribute)) == 1:
        raise ZeroDivisionError
    return right


@gain_ratio.mistake(minor=True)
def padded_denominator(attribute: Array, right: float) -> OneOf:
    """You add a small number to the split information. That makes every ratio too low. Treat a
    zero denominator as a case of its own."""
    cost = split_info(attribute)
    return OneOf(right * cost / (cost + 10.0**-power) for power in range(3, 11))


@gain_ratio.mistake
def denominator_at_least_one(attribute: Array, right: float) -> float:
    """You never divide by less than 1. An uneven split has less than one bit of split
    information, and only 0 needs a case of its own."""
    return right * min(split_info(attribute), 1)


for measure in (split_info, gain_ratio):
    measure.mistake(labels_as_positions, raises=LABEL_ERRORS)
