"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _after_split(attribute, y, impurity):
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return sum(len(part) * impurity(part) for part in parts) / len(y)


def split_info__ignores_case(attribute):
    """Wrong when two values differ only in case."""
    return _entropy(np.char.lower(attribute.astype(str)))


def split_info__counts_hashes(attribute):
    """Wrong when the values include both -1 and -2, which share a hash."""
    codes = np.array([hash(value) for value in attribute.tolist()])
    return _entropy(codes)


def gain_ratio__epsilon_in_denominator(attribute, y):
    """Wrong when one value has nearly all the rows."""
    gain = _entropy(y) - _after_split(attribute, y, _entropy)
    return gain / (_entropy(attribute) + 1e-7)


def gain_ratio__identifiers_score_zero(attribute, y):
    """Wrong when every row has a value of its own."""
    if len(np.unique(attribute)) in (1, len(y)):
        return 0.0
    gain = _entropy(y) - _after_split(attribute, y, _entropy)
    return _ratio(gain, _entropy(attribute))
