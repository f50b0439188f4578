"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -p @ np.log2(p)


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _unweighted(a, y, impurity):
    return np.mean([impurity(y[a == v]) for v in np.unique(a)])


def split_info__natural_log(attribute):
    """Uses the natural logarithm."""
    p = _shares(attribute)
    return -np.sum(p * np.log(p))


def split_info__sign(attribute):
    """Forgets the minus sign."""
    p = _shares(attribute)
    return np.sum(p * np.log2(p))


def split_info__equal_parts(attribute):
    """Assumes parts of equal size."""
    p = _shares(attribute)
    return np.log2(len(p))


def split_info__one_for_constant(attribute):
    """Returns 1 for a single value."""
    p = _shares(attribute)
    return -np.sum(p * np.log2(p)) or 1.0


def split_info__epsilon(attribute):
    """Adds an epsilon inside the logarithm."""
    p = _shares(attribute)
    return -np.sum(p * np.log2(p + 1e-8))


def gain_ratio__by_label_entropy(attribute, y):
    """Divides by the entropy of the labels."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return _ratio(gain, _entropy(y))


def gain_ratio__unweighted(attribute, y):
    """Averages the parts without weights."""
    gain = _entropy(y) - _unweighted(attribute, y, _entropy)
    return _ratio(gain, _entropy(attribute))


def gain_ratio__mixed_bases(attribute, y):
    """Measures the split information in nats."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return _ratio(gain, _entropy(attribute) * np.log(2))


def gain_ratio__nan_for_constant(attribute, y):
    """Does not guard the zero denominator."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return np.divide(gain, _entropy(attribute))


def gain_ratio__floored(attribute, y):
    """Floors the split information at 1."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return _ratio(gain, max(_entropy(attribute), 1))
