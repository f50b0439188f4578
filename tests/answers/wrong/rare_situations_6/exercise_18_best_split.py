"""Model-written answers that are wrong only in a rare situation."""

import itertools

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


def _after_split(attribute, y, impurity):
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return sum(len(part) * impurity(part) for part in parts) / len(y)


def _merit(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after_split(attribute, y, impurity)
    return _ratio(gain, _entropy(attribute)) if measure == "gain_ratio" else gain


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def best_attribute__index_among_varying(X, y, measure):
    """Wrong when a constant column stands before the best one."""
    varying = [column for column in X.T if len(set(column)) > 1]
    return int(np.argmax([_merit(column, y, measure) for column in varying] or [0]))


def best_attribute__first_pure_split(X, y, measure):
    """Wrong when two columns give pure parts and the gain ratio prefers the later."""
    for j, column in enumerate(X.T):
        if _after_split(column, y, _gini) == 0:
            return j
    return int(np.argmax([_merit(column, y, measure) for column in X.T]))


def best_split_point__class_boundaries_only(x, y):
    """Wrong when there is a single class."""
    values = np.unique(x)
    cuts = [(a + b) / 2 for a, b in zip(values, values[1:]) if len(set(y[(x == a) | (x == b)])) > 1]
    return min(cuts, key=lambda t: _after_split(x <= t, y, _gini))


def best_split_point__starts_at_one_half(x, y):
    """Wrong when there are many classes, so every split stays above 0.5."""
    best, lowest = x.min(), 0.5 + 1e-9
    for t in _midpoints(x):
        score = _after_split(x <= t, y, _gini)
        if score < lowest:
            best, lowest = t, score
    return best


def best_subset__ordered_by_one_class(attribute, y):
    """Wrong when with three classes the best side is no run in one class's order."""
    values = np.unique(attribute).tolist()
    values.sort(key=lambda value: np.mean(y[attribute == value] == min(y)))
    sides = [values[:size] for size in range(1, len(values))]
    return min(sides, key=lambda side: _after_split(np.isin(attribute, side), y, _gini))


def best_subset__at_most_four_values(attribute, y):
    """Wrong when ten values are best split five against five."""
    values = np.unique(attribute).tolist()
    sizes = range(1, min(len(values), 5))
    sides = [list(side) for size in sizes for side in itertools.combinations(values, size)]
    return min(sides, key=lambda side: _after_split(np.isin(attribute, side), y, _gini))
