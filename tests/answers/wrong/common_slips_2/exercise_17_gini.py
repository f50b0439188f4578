"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _g(y):
    p = np.unique(y, return_counts=True)[1] / max(len(y), 1)
    return float(1 - np.sum(p**2))


def gini__binary_formula(y):
    """Uses the two-class formula."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(2 * p[0] * (1 - p[0]))


def gini__one_inside_sum(y):
    """Subtracts each square from 1."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(np.sum(1 - p**2))


def gini__rounded(y):
    """Rounds to four decimals."""
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(round(1 - np.sum(p**2), 4))


def gini_split__two_parts(attribute, y):
    """Uses only the first two values."""
    return sum(np.mean(attribute == v) * _g(y[attribute == v]) for v in np.unique(attribute)[:2])


def gini_split__counts_as_weights(attribute, y):
    """Forgets to divide by n."""
    return sum(np.sum(attribute == v) * _g(y[attribute == v]) for v in np.unique(attribute))


def gini_split__skips_pairs(attribute, y):
    """Skips parts of two rows as too small."""
    return sum(
        np.mean(attribute == v) * _g(y[attribute == v])
        for v in np.unique(attribute)
        if np.sum(attribute == v) > 2
    )


def gini_reduction__unweighted(attribute, y):
    """Weights all parts alike."""
    rest = sum(1 / len(set(attribute)) * _g(y[attribute == v]) for v in np.unique(attribute))
    return _g(y) - rest


def gini_reduction__half_before(attribute, y):
    """Assumes an index of 0.5 before the split."""
    rest = sum(np.mean(attribute == v) * _g(y[attribute == v]) for v in np.unique(attribute))
    return 0.5 - rest


def gini_reduction__sorts_labels(attribute, y):
    """Sorts the caller's labels while counting them."""
    rest = sum(np.mean(attribute == v) * _g(y[attribute == v]) for v in np.unique(attribute))
    y.sort()
    return _g(y) - rest
