"""Model-written wrong answers, written from the curriculum alone."""

from itertools import combinations

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    return -np.sum(_shares(y) * np.log2(_shares(y)))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _weighted(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in set(attribute))


def _score(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _weighted(attribute, y, impurity)
    if measure == "gain_ratio":
        return gain / _entropy(attribute) if len(set(attribute)) > 1 else 0.0
    return gain


def best_attribute__average_gain_filter(X, y, measure):
    """Applies C4.5's filter; wrong when the best gain ratio has a below-average gain."""
    scores = np.array([_score(column, y, measure) for column in X.T])
    if measure == "gain_ratio":
        gains = np.array([_score(column, y, "gain") for column in X.T])
        scores[gains < gains.mean() - 1e-12] = -1
    return int(np.argmax(scores))


def best_attribute__rounded_scores(X, y, measure):
    """Compares scores at three decimals; wrong when an earlier column is nearly as good."""
    return int(np.argmax([round(_score(column, y, measure), 3) for column in X.T]))


def best_split_point__close_values_merged(x, y):
    """Skips neighbours that are isclose; wrong for small gaps on a large offset."""
    values = np.unique(x)
    points = [(a + b) / 2 for a, b in zip(values, values[1:]) if not np.isclose(a, b)]
    points = points or [(values[0] + values[1]) / 2]
    return min(points, key=lambda t: _weighted(x <= t, y, _gini))


def best_split_point__thinned_candidates(x, y):
    """Tries only about a hundred midpoints; can miss the best with over 200 distinct values."""
    values = np.unique(x)
    points = (values[:-1] + values[1:]) / 2
    points = points[:: max(len(points) // 100, 1)]
    return min(points, key=lambda t: _weighted(x <= t, y, _gini))


def best_subset__ordered_by_one_class(attribute, y):
    """Cuts the values ordered by one class's share; can miss with three or more classes."""
    label = np.unique(y)[0]
    values = sorted(np.unique(attribute), key=lambda v: np.mean(y[attribute == v] == label))
    sides = [values[:size] for size in range(1, len(values))]
    return min(sides, key=lambda side: _weighted(np.isin(attribute, side), y, _gini))


def best_subset__at_most_four_values(attribute, y):
    """Tries sides of up to four values; wrong when ten values split best five against five."""
    values = np.unique(attribute).tolist()
    sides = [list(c) for size in range(1, min(len(values), 5)) for c in combinations(values, size)]
    return min(sides, key=lambda side: _weighted(np.isin(attribute, side), y, _gini))
