"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def split_info__log_of_count(attribute):
    """Assumes equally common values."""
    p = np.unique(attribute, return_counts=True)[1] / len(attribute)
    return float(np.log2(len(p)))


def split_info__no_minus(attribute):
    """Forgets the minus sign."""
    p = np.unique(attribute, return_counts=True)[1] / len(attribute)
    return float(np.sum(p * np.log2(p)))


def split_info__runs(attribute):
    """Counts runs of equal values without sorting."""
    p = np.diff(np.flatnonzero(np.r_[True, attribute[1:] != attribute[:-1], True])) / len(attribute)
    return float(-np.sum(p * np.log2(p)))


def gain_ratio__label_entropy(attribute, y):
    """Divides by the entropy of the labels."""
    rest = sum(np.mean(attribute == v) * _h(y[attribute == v]) for v in np.unique(attribute))
    s = _h(y)
    return (_h(y) - rest) / s if s > 0 else 0.0


def gain_ratio__missing_brackets(attribute, y):
    """Divides only the remaining entropy."""
    rest = sum(np.mean(attribute == v) * _h(y[attribute == v]) for v in np.unique(attribute))
    s = _h(attribute)
    return _h(y) - rest / s if s > 0 else 0.0


def gain_ratio__floored_denominator(attribute, y):
    """Avoids a zero denominator by flooring it at 1."""
    rest = sum(np.mean(attribute == v) * _h(y[attribute == v]) for v in np.unique(attribute))
    s = _h(attribute)
    return (_h(y) - rest) / max(s, 1)
