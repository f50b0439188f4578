"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _counts(y):
    return np.unique(y, return_counts=True)[1]


def _entropy(y):
    p = _counts(y) / len(y)
    return -np.sum(p * np.log2(p))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def split_info__stripped_values(attribute):
    """Wrong when two categories differ only in surrounding spaces."""
    attribute = np.array([str(v).strip() for v in attribute])
    return _entropy(attribute)


def split_info__counted_by_hash(attribute):
    """Wrong when the categories include both -1 and -2."""
    attribute = np.array([hash(v) for v in attribute.tolist()])
    return _entropy(attribute)


def gain_ratio__small_split_guard(attribute, y):
    """Wrong when nearly all of many rows share one value."""
    split = _entropy(attribute)
    if split < 0.01:
        return 0.0
    return (_entropy(y) - _after(attribute, y, _entropy)) / split


def gain_ratio__identifier_guard(attribute, y):
    """Wrong when every row has a value of its own."""
    split = _entropy(attribute)
    if len(set(attribute)) in (1, len(attribute)):
        return 0.0
    return (_entropy(y) - _after(attribute, y, _entropy)) / split
