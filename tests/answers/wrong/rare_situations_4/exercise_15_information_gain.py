"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _parts(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def entropy__small_shares(y):
    """Wrong when a class has under a thousandth of the rows."""
    p = _shares(y)
    p = p[p > 1e-3]
    return -np.sum(p * np.log2(p))


def entropy__hashed_labels(y):
    """Wrong when both -1 and -2 are labels."""
    y = np.array([hash(v) for v in y.tolist()])
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def expected_info__joined_keys(attribute, y):
    """Wrong when two different value and label pairs join to the same text."""
    pairs = np.array([f"{a}{b}" for a, b in zip(attribute, y)])
    return _entropy(pairs) - _entropy(attribute)


def expected_info__two_row_parts(attribute, y):
    """Wrong when a part holds exactly two rows with different labels."""
    return _parts(attribute, y, lambda part: _entropy(part) if len(part) > 2 else 0.0)


def information_gain__noise_floor(attribute, y):
    """Wrong when the gain is positive but below 1e-6."""
    gain = _entropy(y) - _parts(attribute, y, _entropy)
    return gain if gain > 1e-6 else 0.0


def information_gain__float_codes(attribute, y):
    """Wrong when integer categories beyond 2**53 are neighbours."""
    if attribute.dtype.kind == "i":
        attribute = _f(attribute)
    gain = _entropy(y) - _parts(attribute, y, _entropy)
    return gain
