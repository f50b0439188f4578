"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _gini(y):
    return float(1 - (_shares(y) ** 2).sum())


def _parts(impurity, a, y):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def gini__strips_labels(y):
    """Wrong when two labels differ only by surrounding spaces."""
    p = _shares(np.char.strip(y.astype(str)))
    return float(1 - p @ p)


def gini__binary_by_max(y):
    """Wrong when there are three or more classes and the largest label is 1."""
    if y.dtype.kind == "i" and y.max() == 1:
        q = np.mean(y == 1)
        return float(2 * q * (1 - q))
    p = _shares(y)
    return float(1 - p @ p)


def gini_split__no_split_no_impurity(attribute, y):
    """Wrong when the attribute has a single value."""
    if len(np.unique(attribute)) == 1:
        return 0.0
    return float(_parts(_gini, attribute, y))


def gini_split__close_categories(attribute, y):
    """Wrong when large integer categories are close together."""
    if attribute.dtype.kind != "U":
        attribute = np.isclose(attribute[:, None], attribute).argmax(axis=1)
    return float(_parts(_gini, attribute, y))


def gini_reduction__parses_numbers(attribute, y):
    """Wrong when two text values spell the same number."""
    if attribute.dtype.kind == "U" and np.char.isdigit(attribute).all():
        attribute = attribute.astype(int)
    return _gini(y) - _parts(_gini, attribute, y)


def gini_reduction__byte_codes(attribute, y):
    """Wrong when the attribute has more than 256 values."""
    attribute = np.unique(attribute, return_inverse=True)[1].astype(np.uint8)
    return _gini(y) - _parts(_gini, attribute, y)
