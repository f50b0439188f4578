"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _gini(y):
    return float(1 - np.sum(_shares(y) ** 2))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _merit(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after(attribute, y, impurity)
    if measure == "gain_ratio":
        return gain / _entropy(attribute) if _entropy(attribute) > 0 else 0.0
    return gain


def best_attribute__average_gain_filter(X, y, measure):
    """Wrong when the best ratio has a gain below average."""
    scores = [_merit(column, y, measure) for column in X.T]
    gains = np.array([_merit(column, y, "gain") for column in X.T])
    if measure == "gain_ratio":
        scores = np.where(gains >= gains.mean() - 1e-12, scores, -1)
    return int(np.argmax(scores))


def best_attribute__four_places(X, y, measure):
    """Wrong when the two best scores agree to four places."""
    scores = [_merit(column, y, measure) for column in X.T]
    return int(np.argmax(np.round(scores, 4)))


def best_split_point__thinned(x, y):
    """Wrong when there are over 256 candidates."""
    values = np.unique(x).astype(float)
    points = values[1:] / 2 + values[:-1] / 2
    points = points[:: len(points) // 256 + 1]
    return float(min(points, key=lambda t: _after(x <= t, y, _gini)))


def best_split_point__narrow_midpoint(x, y):
    """Wrong when the sum of two small-typed integers overflows."""
    values = np.unique(x)
    points = (values[1:] + values[:-1]) / 2
    return float(min(points, key=lambda t: _after(x <= t, y, _gini)))


def best_subset__up_to_four(attribute, y):
    """Wrong when the best split has five values on each side."""
    values = np.unique(attribute).tolist()
    sides = [s for m in range(1, min(len(values), 5)) for s in itertools.combinations(values, m)]
    return list(min(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini)))


def best_subset__ordered_by_majority(attribute, y):
    """Wrong when many classes defeat the ordering shortcut."""
    values = np.unique(attribute).tolist()
    orders = [sorted(values, key=lambda v: np.mean(y[attribute == v] == c)) for c in np.unique(y)]
    sides = [order[:m] for order in orders for m in range(1, len(values))]
    return list(min(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini)))
