"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _shares(values):
    return np.unique(values, return_counts=True)[1] / len(values)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def entropy__histogram(y):
    """Wrong when integer labels have gaps."""
    if y.dtype.kind != "i":
        return _entropy(y)
    p = np.histogram(y, bins=len(np.unique(y)))[0] / len(y)
    p = p[p > 0]
    return -np.sum(p * np.log2(p))


def entropy__skips_rare(y):
    """Wrong when a class holds less than a thousandth of the rows."""
    p = _shares(y)
    p = p[p > 1e-3]
    return -np.sum(p * np.log2(p))


def expected_info__table_log(attribute, y):
    """Wrong when a part lacks one of the classes."""
    table = pd.crosstab(attribute, y).to_numpy()
    return -np.sum(table * np.log2(table / table.sum(axis=1, keepdims=True))) / len(y)


def expected_info__glued_keys(attribute, y):
    """Wrong when two different pairs of value and label spell the same text."""
    pairs = np.array([f"{value}{label}" for value, label in zip(attribute, y)])
    return _entropy(pairs) - _entropy(attribute)


def information_gain__capped(attribute, y):
    """Wrong when the gain is more than one bit."""
    return float(np.clip(_entropy(y) - _after(attribute, y, _entropy), 0, 1))


def information_gain__skips_empty_value(attribute, y):
    """Wrong when the attribute has the empty string as a value."""
    parts = [y[attribute == v] for v in np.unique(attribute) if str(v)]
    return _entropy(y) - sum(len(part) * _entropy(part) for part in parts) / len(y)
