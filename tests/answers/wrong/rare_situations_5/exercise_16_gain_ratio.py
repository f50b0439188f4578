"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _weighted(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def split_info__hashed_values(attribute):
    """Wrong when the values -1 and -2 both occur, as they share a hash."""
    return _entropy(np.array([hash(value) for value in attribute.tolist()]))


def split_info__tidies_text(attribute):
    """Wrong when two categories differ only in case or outer spaces."""
    return _entropy(np.char.lower(np.char.strip(attribute.astype(str))))


def gain_ratio__small_split_guard(attribute, y):
    """Wrong when the attribute is nearly constant over many rows."""
    gain = _entropy(y) - _weighted(attribute, y, _entropy)
    split = _entropy(attribute)
    return gain / split if split > 0.01 else 0.0


def gain_ratio__identifier_guard(attribute, y):
    """Wrong when every row has a value of its own."""
    if len(np.unique(attribute)) in (1, len(attribute)):
        return 0.0
    gain = _entropy(y) - _weighted(attribute, y, _entropy)
    return _ratio(gain, _entropy(attribute))
