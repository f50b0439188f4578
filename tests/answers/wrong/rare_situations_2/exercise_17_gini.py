"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _gini(y):
    return float(1 - np.sum(_shares(y) ** 2))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def gini__fixed_width(y):
    """Wrong when long labels share their first ten characters."""
    return _gini(y.astype("U10"))


def gini__shifted_bincount(y):
    """Wrong when integer labels are very far apart."""
    if y.dtype.kind == "i":
        return float(1 - np.sum((np.bincount(y - y.min()) / len(y)) ** 2))
    return _gini(y)


def gini_split__pair_code(attribute, y):
    """Wrong when there are more than ten classes."""
    a = np.unique(attribute, return_inverse=True)[1]
    codes = 10 * a + np.unique(y, return_inverse=True)[1]
    return _after(codes // 10, codes % 10, _gini)


def gini_split__prefix_match(attribute, y):
    """Wrong when one category is the start of another."""
    text = attribute.astype(str)
    parts = [y[np.char.startswith(text, v)] for v in np.unique(text)]
    return sum(len(part) * _gini(part) for part in parts) / len(y)


def gini_reduction__byte_codes(attribute, y):
    """Wrong when the attribute has more than 256 values."""
    attribute = np.unique(attribute, return_inverse=True)[1].astype(np.uint8)
    return _gini(y) - _after(attribute, y, _gini)


def gini_reduction__nearly_pure(attribute, y):
    """Wrong when the labels are almost all of one class."""
    if _gini(y) < 1e-3:
        return 0.0
    return _gini(y) - _after(attribute, y, _gini)
