"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _expected(attribute, y):
    return sum(np.mean(attribute == v) * _entropy(y[attribute == v]) for v in set(attribute))


def entropy__epsilon_in_log(y):
    """Adds 1e-8 inside the logarithm, so a pure vector gives -1.4e-8."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p + 1e-8)))


def entropy__rare_classes_skipped(y):
    """Skips shares under 0.001 to avoid log 0; wrong for one row among thousands."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    p = p[p >= 1e-3]
    return float(-np.sum(p * np.log2(p)))


def expected_info__pairs_joined_as_text(attribute, y):
    """Joins value and label without a separator; (1, 11) and (11, 1) fall together."""
    pairs = [f"{value}{label}" for value, label in zip(attribute, y)]
    return _entropy(pairs) - _entropy(attribute)


def expected_info__no_split_is_zero(attribute, y):
    """Returns 0 for a constant attribute, where the entropy of y is right."""
    return _expected(attribute, y) if len(set(attribute)) > 1 else 0.0


def information_gain__small_gain_zeroed(attribute, y):
    """Treats gains under 1e-4 as noise; wrong for a nearly independent attribute."""
    gain = _entropy(y) - _expected(attribute, y)
    return gain if gain > 1e-4 else 0.0


def information_gain__capped_at_one_bit(attribute, y):
    """Clips the gain to [0, 1]; wrong when three or more classes are well separated."""
    return float(np.clip(_entropy(y) - _expected(attribute, y), 0, 1))
