"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _after_split(attribute, y, impurity):
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return sum(len(part) * impurity(part) for part in parts) / len(y)


def entropy__bincount_for_integers(y):
    """Wrong when an integer label is negative."""
    counts = np.bincount(y) if y.dtype.kind == "i" else np.unique(y, return_counts=True)[1]
    p = counts[counts > 0] / len(y)
    return -np.sum(p * np.log2(p))


def entropy__drops_rare_classes(y):
    """Wrong when a class has less than a thousandth of the rows."""
    p = _shares(y)
    p = p[p > 1e-3]
    return -np.sum(p * np.log2(p))


def expected_info__glued_keys(attribute, y):
    """Wrong when different pairs of value and label read alike when joined."""
    pairs = np.array([f"{value}{label}" for value, label in zip(attribute, y)])
    return _entropy(pairs) - _entropy(attribute)


def expected_info__lone_rows_dropped(attribute, y):
    """Wrong when some value occurs in one row only."""
    parts = [y[attribute == value] for value in np.unique(attribute)]
    parts = [part for part in parts if len(part) > 1]
    total = sum(len(part) for part in parts)
    return sum(len(part) / total * _entropy(part) for part in parts)


def information_gain__noise_cutoff(attribute, y):
    """Wrong when the gain is positive but below a millionth."""
    gain = _entropy(y) - _after_split(attribute, y, _entropy)
    return gain if gain > 1e-6 else 0.0


def information_gain__capped_at_one_bit(attribute, y):
    """Wrong when the attribute gains more than one bit."""
    return np.clip(_entropy(y) - _after_split(attribute, y, _entropy), 0, 1)
