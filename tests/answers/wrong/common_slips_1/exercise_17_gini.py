"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _unweighted(a, y, impurity):
    return np.mean([impurity(y[a == v]) for v in np.unique(a)])


def gini__purity(y):
    """Does not subtract from 1."""
    p = _shares(y)
    return np.sum(p**2)


def gini__square_of_sum(y):
    """Squares the sum."""
    p = _shares(y)
    return 1 - np.sum(p) ** 2


def gini__binary(y):
    """Uses the two-class formula."""
    p = _shares(y)
    return 2 * p[0] * (1 - p[0])


def gini__without_replacement(y):
    """Draws the two rows without replacement."""
    p = _shares(y)
    return (1 - np.sum(p**2)) * len(y) / max(len(y) - 1, 1)


def gini__rounded(y):
    """Rounds to four decimals."""
    p = _shares(y)
    return round(1 - np.sum(p**2), 4)


def gini_split__unweighted(attribute, y):
    """Averages the parts without weights."""
    return _unweighted(attribute, y, _gini)


def gini_split__swapped(attribute, y):
    """Swaps the attribute and the labels."""
    return _after(y, attribute, _gini)


def gini_split__two_parts(attribute, y):
    """Splits one value from all the others."""
    return _after(attribute == attribute[0], y, _gini)


def gini_split__first_character(attribute, y):
    """Cuts the categories to one character."""
    return _after(attribute.astype("U1"), y, _gini)


def gini_split__rounded(attribute, y):
    """Rounds to four decimals."""
    return round(_after(attribute, y, _gini), 4)


def gini_reduction__sign(attribute, y):
    """Subtracts the wrong way round."""
    return _after(attribute, y, _gini) - _gini(y)


def gini_reduction__unweighted(attribute, y):
    """Averages the parts without weights."""
    return _gini(y) - _unweighted(attribute, y, _gini)


def gini_reduction__attribute_gini(attribute, y):
    """Starts from the index of the attribute."""
    return _gini(attribute) - _after(attribute, y, _gini)


def gini_reduction__one_half(attribute, y):
    """Assumes two balanced classes."""
    return 0.5 - _after(attribute, y, _gini)


def gini_reduction__rounded(attribute, y):
    """Rounds to six decimals."""
    return round(_gini(y) - _after(attribute, y, _gini), 6)
