"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _counts(y):
    return np.unique(y, return_counts=True)[1]


def _entropy(y):
    p = _counts(y) / len(y)
    return -np.sum(p * np.log2(p))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def entropy__drop_tiny_shares(y):
    """Wrong when a class holds under a thousandth of the rows."""
    p = _counts(y) / len(y)
    p = p[p > 1e-3]
    return float(-np.sum(p * np.log2(p)))


def entropy__float_labels(y):
    """Wrong when distinct integer labels lie beyond 2**53."""
    if y.dtype.kind == "i":
        y = y.astype(float)
    p = _counts(y) / len(y)
    return float(-np.sum(p * np.log2(p)))


def expected_info__joined_keys(attribute, y):
    """Wrong when different value and label pairs join to the same text."""
    pairs = np.array([f"{v}{c}" for v, c in zip(attribute, y)])
    return _entropy(pairs) - _entropy(attribute)


def expected_info__pure_part_returns(attribute, y):
    """Wrong when a pure part comes before a mixed one."""
    total = 0.0
    for v in np.unique(attribute):
        part = y[attribute == v]
        if len(set(part)) == 1:
            break
        total += len(part) / len(y) * _entropy(part)
    return total


def information_gain__capped_at_one(attribute, y):
    """Wrong when the gain exceeds one bit."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return float(np.clip(gain, 0, 1))


def information_gain__snap_to_zero(attribute, y):
    """Wrong when the gain is positive but below 1e-5."""
    gain = _entropy(y) - _after(attribute, y, _entropy)
    return gain if gain > 1e-5 else 0.0
