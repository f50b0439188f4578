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


def entropy__uses_natural_logarithms(y):
    """Uses natural logarithms."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log(p)))


def entropy__averages_over_classes(y):
    """Averages over the classes."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.mean(p * np.log2(p)))


def entropy__adds_epsilon_in_logarithm(y):
    """Adds an epsilon in the logarithm."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p + 1e-9)))


def expected_info__weights_parts_equally(attribute, y):
    """Weights the parts equally."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return sum(1 / len(parts) * _h(p) for p in parts)


def expected_info__swaps_attribute_and_labels(attribute, y):
    """Swaps attribute and labels."""
    parts = [attribute[y == v] for v in np.unique(y)]
    return sum(len(p) / len(y) * _h(p) for p in parts)


def expected_info__assumes_integer_categories_count_from_zero(attribute, y):
    """Assumes integer categories count from zero."""
    parts = [
        y[attribute == v]
        for v in (range(len(set(attribute))) if attribute.dtype.kind == "i" else set(attribute))
    ]
    return sum(len(p) / len(y) * _h(p) for p in parts)


def information_gain__reverses_subtraction(attribute, y):
    """Reverses the subtraction."""
    return _after(attribute, y, _h) - _h(y)


def information_gain__starts_from_entropy_of_attribute(attribute, y):
    """Starts from the entropy of the attribute."""
    return _h(attribute) - _after(attribute, y, _h)


def information_gain__zeroes_small_gains(attribute, y):
    """Zeroes small gains."""
    g = _h(y) - _after(attribute, y, _h)
    return g if g > 1e-4 else 0.0
