"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -p @ np.log2(p)


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _unweighted(a, y, impurity):
    return np.mean([impurity(y[a == v]) for v in np.unique(a)])


def entropy__natural_log(y):
    """Uses the natural logarithm."""
    p = _shares(y)
    return -np.sum(p * np.log(p))


def entropy__sign(y):
    """Forgets the minus sign."""
    p = _shares(y)
    return np.sum(p * np.log2(p))


def entropy__binary(y):
    """Handles only one class against the rest."""
    p = _shares(y == y[0])
    return -np.sum(p * np.log2(p))


def entropy__label_gaps(y):
    """Counts absent integer labels, giving NaN."""
    p = np.bincount(y - y.min()) / len(y) if y.dtype.kind == "i" else _shares(y)
    return -np.sum(p * np.log2(p))


def entropy__epsilon(y):
    """Adds an epsilon inside the logarithm."""
    p = _shares(y)
    return -np.sum(p * np.log2(p + 1e-8))


def expected_info__unweighted(attribute, y):
    """Averages the parts without weights."""
    return _unweighted(attribute, y, _entropy)


def expected_info__swapped(attribute, y):
    """Swaps the attribute and the labels."""
    return _after(y, attribute, _entropy)


def expected_info__natural_log(attribute, y):
    """Uses the natural logarithm."""
    return _after(attribute, y, _entropy) * np.log(2)


def expected_info__two_parts(attribute, y):
    """Splits one value from all the others."""
    return _after(attribute == attribute[0], y, _entropy)


def expected_info__rounded(attribute, y):
    """Rounds to four decimals."""
    return round(_after(attribute, y, _entropy), 4)


def information_gain__sign(attribute, y):
    """Subtracts the wrong way round."""
    return _after(attribute, y, _entropy) - _entropy(y)


def information_gain__unweighted(attribute, y):
    """Averages the parts without weights."""
    return _entropy(y) - _unweighted(attribute, y, _entropy)


def information_gain__attribute_entropy(attribute, y):
    """Starts from the entropy of the attribute."""
    return _entropy(attribute) - _after(attribute, y, _entropy)


def information_gain__one_bit(attribute, y):
    """Assumes that the labels hold one bit."""
    return 1 - _after(attribute, y, _entropy)


def information_gain__rounded(attribute, y):
    """Rounds to six decimals."""
    return round(_entropy(y) - _after(attribute, y, _entropy), 6)
