"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return float(a / b) if b else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _gini(y):
    return float(1 - np.sum(_shares(y) ** 2))


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def gini__binary_formula(y):
    """Uses 2p(1 - p) for any number of classes."""
    p = _shares(y)
    return float(2 * p[0] * (1 - p[0]))


def gini__one_inside_sum(y):
    """Subtracts from 1 inside the sum."""
    p = _shares(y)
    return float(np.sum(1 - p**2))


def gini__labels_from_zero(y):
    """Assumes integer labels are 0, 1, and so on."""
    p = (
        np.array([np.mean(y == c) for c in range(len(set(y)))])
        if y.dtype.kind == "i"
        else _shares(y)
    )
    return float(1 - np.sum(p**2))


def gini_split__first_against_rest(attribute, y):
    """Splits the first value from all the rest."""
    attribute = attribute == np.unique(attribute)[0]
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return sum(len(part) / len(y) * _gini(part) for part in parts)


def gini_split__no_division(attribute, y):
    """Weights by counts without dividing by n."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return sum(len(part) * _gini(part) for part in parts)


def gini_split__single_value_zero(attribute, y):
    """Returns 0 for an attribute with one value."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return 0.0 if len(parts) == 1 else sum(len(part) / len(y) * _gini(part) for part in parts)


def gini_reduction__relative(attribute, y):
    """Returns the relative reduction."""
    before, after = _gini(y), _after(attribute, y, _gini)
    return _ratio(before - after, before)


def gini_reduction__swapped_arguments(attribute, y):
    """Swaps attribute and labels in the split."""
    before, after = _gini(y), _after(y, attribute, _gini)
    return before - after


def gini_reduction__six_decimals(attribute, y):
    """Rounds to six decimals."""
    before, after = _gini(y), _after(attribute, y, _gini)
    return round(before - after, 6)
