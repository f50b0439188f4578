"""Model-written answers that are wrong only in a rare situation."""

import functools
import itertools

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after_split(attribute, y, impurity):
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return sum(len(part) * impurity(part) for part in parts) / len(y)


def gini__labels_as_floats(y):
    """Wrong when integer labels are huge and adjacent."""
    labels = y.astype(float) if y.dtype.kind == "i" else y
    return _gini(labels)


def gini__sum_over_pairs(y):
    """Wrong when there is a single class."""
    products = [a * b for a, b in itertools.combinations(_shares(y), 2)]
    return 2 * functools.reduce(lambda total, term: total + term, products)


def gini_split__no_split_is_zero(attribute, y):
    """Wrong when the attribute has a single value and the labels are mixed."""
    if len(np.unique(attribute)) == 1:
        return 0.0
    return _after_split(attribute, y, _gini)


def gini_split__matches_by_prefix(attribute, y):
    """Wrong when one value is the beginning of another."""
    names = attribute.astype(str)
    parts = [y[np.char.startswith(names, name)] for name in np.unique(names)]
    return sum(len(part) * _gini(part) for part in parts) / len(y)


def gini_reduction__fixed_width_table(attribute, y):
    """Wrong when long values differ only after their tenth character."""
    table = np.empty((len(y), 2), dtype="U10")
    table[:, 0], table[:, 1] = attribute, y
    return _gini(table[:, 1]) - _after_split(table[:, 0], table[:, 1], _gini)


def gini_reduction__relative_and_back(attribute, y):
    """Wrong when all the labels are the same."""
    before = _gini(y)
    return before * (1 - _after_split(attribute, y, _gini) / before)
