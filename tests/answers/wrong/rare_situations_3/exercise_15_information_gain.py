"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-(p * np.log2(p)).sum())


def _parts(impurity, a, y):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def entropy__drops_rare(y):
    """Wrong when a class holds less than a thousandth of the rows."""
    p = _shares(y)
    p = p[p > 1e-3]
    return float(-(p * np.log2(p)).sum())


def entropy__folds_case(y):
    """Wrong when two labels differ only in case."""
    p = _shares(np.char.lower(y.astype(str)))
    return float(-(p * np.log2(p)).sum())


def expected_info__joined_keys(attribute, y):
    """Wrong when two different pairs of value and label join to the same text."""
    pairs = np.array([f"{a}{c}" for a, c in zip(attribute, y)])
    return float(_entropy(pairs) - _entropy(attribute))


def expected_info__blank_is_missing(attribute, y):
    """Wrong when the empty string is a value."""
    return float(
        sum(
            np.mean(attribute == v) * _entropy(y[attribute == v])
            for v in np.unique(attribute)
            if v != ""
        )
    )


def information_gain__identifier_gains_nothing(attribute, y):
    """Wrong when every row has its own value."""
    if len(np.unique(attribute)) == len(y):
        return 0.0
    gain = _entropy(y) - _parts(_entropy, attribute, y)
    return gain


def information_gain__noise_floor(attribute, y):
    """Wrong when the gain is positive but below 1e-4."""
    gain = _entropy(y) - _parts(_entropy, attribute, y)
    return gain if gain > 1e-4 else 0.0
