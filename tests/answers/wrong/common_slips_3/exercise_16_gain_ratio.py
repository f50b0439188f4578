"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def split_info__log_of_count(attribute):
    """Assumes equally large parts."""
    p = _shares(attribute)
    return float(np.log2(len(p)))


def split_info__natural_log(attribute):
    """Uses natural logarithms."""
    p = _shares(attribute)
    return float(-np.sum(p * np.log(p)))


def split_info__distinct_shares(attribute):
    """Collects the shares in a set, losing equal ones."""
    p = np.array(list(set(_shares(attribute))))
    return float(-np.sum(p * np.log2(p)))


def gain_ratio__label_entropy_below(attribute, y):
    """Divides by the entropy of the labels."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    info = _entropy(y)
    return gain / info if info else 0.0


def gain_ratio__remainder_on_top(attribute, y):
    """Takes the expected information for the gain."""
    gain = _after(attribute, y, _entropy)
    info = _entropy(attribute)
    return gain / info if info else 0.0


def gain_ratio__floor_of_one(attribute, y):
    """Guards the division by flooring the split information at 1."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    info = _entropy(attribute)
    return gain / max(info, 1)
