"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _weighted(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def entropy__bincount_integers(y):
    """Wrong when an integer label is negative."""
    counts = np.bincount(y) if y.dtype.kind == "i" else np.unique(y, return_counts=True)[1]
    p = counts[counts > 0] / len(y)
    return -np.sum(p * np.log2(p))


def entropy__skips_rare(y):
    """Wrong when a class has less than a thousandth of the rows."""
    p = _shares(y)
    p = p[p > 1e-3]
    return -np.sum(p * np.log2(p))


def expected_info__joined_keys(attribute, y):
    """Wrong when two different pairs of value and label join to the same text."""
    pairs = np.array([f"{v}{c}" for v, c in zip(attribute, y)])
    return _entropy(pairs) - _entropy(attribute)


def expected_info__nothing_to_split(attribute, y):
    """Wrong when the attribute is constant and the labels are mixed."""
    if len(np.unique(attribute)) == 1:
        return 0.0
    return _weighted(attribute, y, _entropy)


def information_gain__snaps_to_zero(attribute, y):
    """Wrong when the gain is real but below a millionth."""
    gain = _entropy(y) - _weighted(attribute, y, _entropy)
    return gain if gain > 1e-6 else 0.0


def information_gain__float_table(attribute, y):
    """Wrong when integer categories above 2**53 merge as floats."""
    if attribute.dtype.kind != "U":
        attribute = attribute.astype(float)
    return _entropy(y) - _weighted(attribute, y, _entropy)
