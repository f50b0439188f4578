"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _g(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - np.sum(p**2))


def _after(a, y, impurity):
    return float(sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a)))


def split_info__assumes_equally_sized_parts(attribute):
    """Assumes equally sized parts."""
    p = np.unique(attribute, return_counts=True)[1] / len(attribute)
    return float(np.log2(len(p)))


def split_info__forgets_minus(attribute):
    """Forgets the minus."""
    p = np.unique(attribute, return_counts=True)[1] / len(attribute)
    return float(np.sum(p * np.log2(p)))


def split_info__truncates_categories_to_one_character(attribute):
    """Truncates categories to one character."""
    p = np.unique(attribute.astype("U1"), return_counts=True)[1] / len(attribute)
    return float(-np.sum(p * np.log2(p)))


def gain_ratio__divides_by_label_entropy(attribute, y):
    """Divides by the label entropy."""
    g, s = _h(y) - _after(attribute, y, _h), _h(y)
    return g / s if s else 0.0


def gain_ratio__divides_only_remaining_entropy(attribute, y):
    """Divides only the remaining entropy."""
    g, s = _h(y) - _after(attribute, y, _h), _h(attribute)
    return _h(y) - (_h(y) - g) / s if s else 0.0


def gain_ratio__floors_small_split_information(attribute, y):
    """Floors a small split information."""
    g, s = _h(y) - _after(attribute, y, _h), _h(attribute)
    return g / max(s, 0.1) if s else 0.0
