"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def split_info__case_folded(attribute):
    """Wrong when values differ only in case."""
    return _entropy(np.char.lower(attribute.astype(str)))


def split_info__blank_is_missing(attribute):
    """Wrong when a value is the empty string."""
    return _entropy(attribute[attribute.astype(str) != ""])


def gain_ratio__small_info(attribute, y):
    """Wrong when the attribute is almost constant."""
    info = _entropy(attribute)
    return (_entropy(y) - _after(attribute, y, _entropy)) / info if info > 0.01 else 0.0


def gain_ratio__identifier_guard(attribute, y):
    """Wrong when every row has a value of its own."""
    if len(set(attribute.tolist())) == len(y):
        return 0.0
    info = _entropy(attribute)
    return (_entropy(y) - _after(attribute, y, _entropy)) / info if info > 0 else 0.0
