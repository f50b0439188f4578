"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(values):
    return np.unique(values, return_counts=True)[1] / len(values)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def split_info__counts_by_index(attribute):
    """Wrong when integer values are negative."""
    if attribute.dtype.kind != "i":
        return _entropy(attribute)
    counts = np.zeros(np.abs(attribute).max() + 1)
    for value in attribute:
        counts[value] += 1
    p = counts[counts > 0] / len(attribute)
    return -np.sum(p * np.log2(p))


def split_info__tidied_text(attribute):
    """Wrong when values differ only in case or in surrounding spaces."""
    return _entropy(np.array([str(value).strip().lower() for value in attribute]))


def gain_ratio__guards_labels(attribute, y):
    """Wrong when the attribute is constant and the labels are not."""
    split = _entropy(attribute)
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return gain / split if _entropy(y) > 0 else 0.0


def gain_ratio__small_split(attribute, y):
    """Wrong when nearly all of many rows share one value."""
    split = _entropy(attribute)
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return gain / split if split > 0.01 else 0.0
