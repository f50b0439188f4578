"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-(p * np.log2(p)).sum())


def _parts(impurity, a, y):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _ratio(a, b):
    return a / b if b else 0.0


def split_info__fixed_width_text(attribute):
    """Wrong when values share their first ten characters."""
    attribute = attribute.astype("U10")
    return _entropy(attribute)


def split_info__counts_by_hash(attribute):
    """Wrong when the values include both -1 and -2."""
    attribute = np.array([hash(v) for v in attribute.tolist()])
    return _entropy(attribute)


def gain_ratio__small_split_is_zero(attribute, y):
    """Wrong when one value covers almost all of many rows."""
    gain, split = _entropy(y) - _parts(_entropy, attribute, y), _entropy(attribute)
    return gain / split if split > 0.01 else 0.0


def gain_ratio__equal_means_one(attribute, y):
    """Wrong when the attribute and the labels are both constant."""
    gain, split = _entropy(y) - _parts(_entropy, attribute, y), _entropy(attribute)
    if gain == split:
        return 1.0
    return _ratio(gain, split)
