"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def entropy__rare_dropped(y):
    """Wrong when a class has a share below 1e-4."""
    p = _shares(y)
    p = p[p > 1e-4]
    return float(-np.sum(p * np.log2(p)))


def entropy__absolute_codes(y):
    """Wrong when two labels are opposite numbers."""
    p = _shares(np.abs(y) if y.dtype.kind == "i" else y)
    return float(-np.sum(p * np.log2(p)))


def expected_info__joined_keys(attribute, y):
    """Wrong when different pairs of value and label read alike when joined."""
    pairs = np.array([f"{a}{c}" for a, c in zip(attribute, y)])
    return _entropy(pairs) - _entropy(attribute)


def expected_info__stripped(attribute, y):
    """Wrong when categories differ only in surrounding spaces."""
    attribute = np.char.strip(attribute.astype(str))
    return _after(attribute, y, _entropy)


def information_gain__small_is_zero(attribute, y):
    """Wrong when the gain is positive but below 1e-6."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return gain if gain > 1e-6 else 0.0


def information_gain__float_codes(attribute, y):
    """Wrong when integer categories are huge neighbouring ids."""
    if attribute.dtype.kind == "i":
        attribute = attribute.astype(float)
    return _entropy(y) - _after(attribute, y, _entropy)
