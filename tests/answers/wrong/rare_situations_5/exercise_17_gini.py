"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _weighted(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def gini__from_distinct_pairs(y):
    """Wrong when there is a single row."""
    n = len(y)
    counts = np.unique(y, return_counts=True)[1]
    differ = 1 - np.sum(counts * (counts - 1)) / (n * (n - 1))
    return differ * (n - 1) / n


def gini__fixed_width_text(y):
    """Wrong when long labels share their first 16 characters."""
    return _gini(np.asarray(y, dtype="U16"))


def gini_split__mean_of_shares(attribute, y):
    """Wrong when every part is pure, which leaves nothing to average."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    mixed = [part for part in parts if len(set(part)) > 1]
    sizes = [len(part) for part in mixed]
    return np.average([_gini(part) for part in mixed], weights=sizes) * sum(sizes) / len(y)


def gini_split__skips_blank(attribute, y):
    """Wrong when a category is the empty string."""
    values = [v for v in np.unique(attribute) if str(v)]
    return sum(np.mean(attribute == v) * _gini(y[attribute == v]) for v in values)


def gini_reduction__byte_codes(attribute, y):
    """Wrong when the attribute has more than 256 values."""
    attribute = np.unique(attribute, return_inverse=True)[1].astype(np.uint8)
    return _gini(y) - _weighted(attribute, y, _gini)


def gini_reduction__relative_then_back(attribute, y):
    """Wrong when all rows share one label."""
    before = _gini(y)
    return before * (1 - _weighted(attribute, y, _gini) / before)
