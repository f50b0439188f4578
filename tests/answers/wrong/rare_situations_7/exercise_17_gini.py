"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _counts(y):
    return np.unique(y, return_counts=True)[1]


def _gini(y):
    return 1 - np.sum((_counts(y) / len(y)) ** 2)


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def gini__fixed_width_labels(y):
    """Wrong when string labels share their first ten characters."""
    y = y.astype("U10")
    return _gini(y)


def gini__dense_counts(y):
    """Wrong when an integer label is huge."""
    counts = np.bincount(y - y.min()) if y.dtype.kind == "i" else _counts(y)
    return 1 - np.sum((counts / len(y)) ** 2)


def gini_split__skip_lone_rows(attribute, y):
    """Wrong when one value occurs in a single row."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    parts = [part for part in parts if len(part) > 1]
    size = sum(map(len, parts))
    return sum(len(part) / size * _gini(part) for part in parts)


def gini_split__no_split_is_zero(attribute, y):
    """Wrong when the attribute has one value and the labels are mixed."""
    if len(set(attribute)) == 1:
        return 0.0
    return _after(attribute, y, _gini)


def gini_reduction__blank_is_missing(attribute, y):
    """Wrong when a category is the empty string."""
    present = attribute.astype(str) != ""
    attribute, y = attribute[present], y[present]
    return _gini(y) - _after(attribute, y, _gini)


def gini_reduction__byte_codes(attribute, y):
    """Wrong when the attribute has more than 256 values."""
    attribute = np.unique(attribute, return_inverse=True)[1].astype(np.uint8)
    return _gini(y) - _after(attribute, y, _gini)
