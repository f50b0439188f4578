"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _parts(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def split_info__blank_missing(attribute):
    """Wrong when the empty string is a category."""
    if attribute.dtype.kind == "U":
        attribute = attribute[attribute != ""]
    return _entropy(attribute)


def split_info__fixed_width(attribute):
    """Wrong when categories share their first 16 characters."""
    attribute = attribute.astype("U16")
    return _entropy(attribute)


def gain_ratio__small_split(attribute, y):
    """Wrong when the split information is positive but below 0.01."""
    info = _entropy(attribute)
    gain = _entropy(y) - _parts(attribute, y, _entropy)
    return gain / info if info > 0.01 else 0.0


def gain_ratio__identifier(attribute, y):
    """Wrong when every row has a value of its own."""
    if len(np.unique(attribute)) == len(y):
        return 0.0
    info = _entropy(attribute)
    gain = _entropy(y) - _parts(attribute, y, _entropy)
    return _ratio(gain, info)
