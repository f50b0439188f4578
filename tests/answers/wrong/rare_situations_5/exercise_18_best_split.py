"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _weighted(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _merit(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _weighted(attribute, y, impurity)
    return _ratio(gain, _entropy(attribute)) if measure == "gain_ratio" else gain


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def best_attribute__index_after_filter(X, y, measure):
    """Wrong when a constant column stands before the best one."""
    scores = [_merit(column, y, measure) for column in X.T if len(set(column)) > 1]
    return int(np.argmax(scores)) if scores else 0


def best_attribute__first_perfect(X, y, measure):
    """Wrong when two columns give pure parts, and the finer comes first."""
    for j, column in enumerate(X.T):
        if _weighted(column, y, _gini) == 0:
            return j
    return int(np.argmax([_merit(column, y, measure) for column in X.T]))


def best_split_point__label_changes_only(x, y):
    """Wrong when all rows share one label, so no candidate is left."""
    values = np.unique(x)
    cuts = [(a + b) / 2 for a, b in zip(values, values[1:]) if len(set(y[(x == a) | (x == b)])) > 1]
    return min(cuts, key=lambda t: _weighted(x <= t, y, _gini))


def best_split_point__thins_candidates(x, y):
    """Wrong when there are over 256 candidates and the best is thinned out."""
    cuts = _midpoints(x)
    cuts = cuts[:: math.ceil(len(cuts) / 256)]
    return min(cuts, key=lambda t: _weighted(x <= t, y, _gini))


def best_subset__at_most_four(attribute, y):
    """Wrong when ten values are best split five against five."""
    values = np.unique(attribute).tolist()
    sizes = range(1, min(len(values), 5))
    sides = [list(side) for size in sizes for side in itertools.combinations(values, size)]
    return min(sides, key=lambda side: _weighted(np.isin(attribute, side), y, _gini))


def best_subset__sorted_by_share(attribute, y):
    """Wrong when there are three classes and the first does not order the values."""
    first = y == np.unique(y)[0]
    values = sorted(np.unique(attribute).tolist(), key=lambda v: first[attribute == v].mean())
    sides = [values[:size] for size in range(1, len(values))]
    return min(sides, key=lambda side: _weighted(np.isin(attribute, side), y, _gini))
