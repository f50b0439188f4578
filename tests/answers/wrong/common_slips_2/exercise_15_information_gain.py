"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def entropy__nats(y):
    """Uses natural logarithms."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log(p)))


def entropy__mean_of_terms(y):
    """Averages the terms."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.mean(p * np.log2(p)))


def entropy__clipped_shares(y):
    """Clips the shares to 0.001..0.999 inside the logarithm."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(np.clip(p, 0.001, 0.999))))


def expected_info__unweighted(attribute, y):
    """Weights all parts alike."""
    return sum(1 / len(set(attribute)) * _h(y[attribute == v]) for v in np.unique(attribute))


def expected_info__loops_over_rows(attribute, y):
    """Adds a term per row instead of per value."""
    return sum(np.mean(attribute == v) * _h(y[attribute == v]) for v in attribute)


def expected_info__skips_falsy(attribute, y):
    """Skips the category 0 as if it were missing."""
    return sum(np.mean(attribute == v) * _h(y[attribute == v]) for v in np.unique(attribute) if v)


def information_gain__attribute_entropy(attribute, y):
    """Starts from the entropy of the attribute."""
    rest = sum(np.mean(attribute == v) * _h(y[attribute == v]) for v in np.unique(attribute))
    return _h(attribute) - rest


def information_gain__reversed(attribute, y):
    """Subtracts the wrong way round."""
    rest = sum(np.mean(attribute == v) * _h(y[attribute == v]) for v in np.unique(attribute))
    return rest - _h(y)


def information_gain__small_is_zero(attribute, y):
    """Snaps small gains to zero."""
    rest = sum(np.mean(attribute == v) * _h(y[attribute == v]) for v in np.unique(attribute))
    return _h(y) - rest if _h(y) - rest > 1e-3 else 0.0
