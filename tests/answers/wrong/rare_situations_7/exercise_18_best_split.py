"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _counts(y):
    return np.unique(y, return_counts=True)[1]


def _entropy(y):
    p = _counts(y) / len(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum((_counts(y) / len(y)) ** 2)


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _merit(column, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after(column, y, impurity)
    if measure == "gain_ratio":
        return gain / _entropy(column) if len(set(column)) > 1 else 0.0
    return gain


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def best_attribute__first_perfect_column(X, y, measure):
    """Wrong when two columns give pure parts and the finer comes first under gain ratio."""
    for j, column in enumerate(X.T):
        if _after(column, y, _gini) == 0:
            return j
    scores = [_merit(column, y, measure) for column in X.T]
    return int(np.argmax(scores))


def best_attribute__index_after_filter(X, y, measure):
    """Wrong when a constant column stands before the best one."""
    scores = [_merit(column, y, measure) for column in X.T if len(set(column)) > 1] or [0]
    return int(np.argmax(scores))


def best_split_point__label_changes_only(x, y):
    """Wrong when there is a single class."""
    values = np.unique(x)
    candidates = [
        (a + b) / 2 for a, b in zip(values, values[1:]) if len(set(y[(x == a) | (x == b)])) > 1
    ]
    return float(min(candidates, key=lambda t: _after(x <= t, y, _gini)))


def best_split_point__thinned_candidates(x, y):
    """Wrong when x has over 200 distinct values and the best cut is skipped."""
    candidates = _midpoints(x)
    candidates = candidates[:: len(candidates) // 200 + 1]
    return float(min(candidates, key=lambda t: _after(x <= t, y, _gini)))


def best_subset__at_most_four(attribute, y):
    """Wrong when ten values split best into five and five."""
    values = np.unique(attribute).tolist()
    sizes = range(1, min(len(values), 5))
    sides = [list(s) for size in sizes for s in itertools.combinations(values, size)]
    return min(sides, key=lambda side: _after(np.isin(attribute, side), y, _gini))


def best_subset__must_improve(attribute, y):
    """Wrong when no split lowers the Gini index."""
    values = np.unique(attribute).tolist()
    sizes = range(1, len(values) // 2 + 1)
    sides = [list(s) for size in sizes for s in itertools.combinations(values, size)]
    return min([[]] + sides, key=lambda side: _after(np.isin(attribute, side), y, _gini))
