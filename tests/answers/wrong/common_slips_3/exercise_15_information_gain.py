"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def entropy__mean_of_terms(y):
    """Averages the terms."""
    p = _shares(y)
    return float(-np.mean(p * np.log2(p)))


def entropy__two_classes_only(y):
    """Sums over the first two classes only."""
    p = _shares(y)[:2]
    return float(-np.sum(p * np.log2(p)))


def entropy__epsilon_in_log(y):
    """Adds 1e-9 inside the logarithm."""
    p = _shares(y)
    return float(-np.sum(p * np.log2(p + 1e-9)))


def expected_info__unweighted(attribute, y):
    """Weights the parts equally."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return sum(1 / len(parts) * _entropy(part) for part in parts)


def expected_info__loops_over_rows(attribute, y):
    """Loops over all values, repeats included."""
    parts = [y[attribute == v] for v in attribute]
    return sum(len(part) / len(y) * _entropy(part) for part in parts)


def expected_info__skips_small_parts(attribute, y):
    """Skips parts of two rows as well as of one."""
    parts = [y[attribute == v] for v in np.unique(attribute)]
    return sum(len(part) / len(y) * _entropy(part) for part in parts if len(part) > 2)


def information_gain__attribute_entropy(attribute, y):
    """Starts from the attribute's entropy."""
    return _entropy(attribute) - _after(attribute, y, _entropy)


def information_gain__parent_in_nats(attribute, y):
    """Measures the parent in nats."""
    return -np.sum(_shares(y) * np.log(_shares(y))) - _after(attribute, y, _entropy)


def information_gain__snaps_small_gain(attribute, y):
    """Turns a gain below 1e-4 into 0."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return gain if gain > 1e-4 else 0.0
