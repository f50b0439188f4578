"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _shares(values):
    return np.unique(values, return_counts=True)[1] / len(values)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _score(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after(attribute, y, impurity)
    if measure != "gain_ratio":
        return gain
    split = _entropy(attribute)
    return gain / split if split > 0 else 0.0


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[np.argmax(counts)].item()


def best_attribute__unguarded_ratio(X, y, measure):
    """Wrong when a column is constant and the measure is the gain ratio."""
    if measure == "gain_ratio":
        scores = [_score(column, y, "gain") / _entropy(column) for column in X.T]
    else:
        scores = [_score(column, y, measure) for column in X.T]
    return int(np.argmax(scores))


def best_attribute__rounded_scores(X, y, measure):
    """Wrong when the best two scores differ by less than a ten-thousandth."""
    return int(np.argmax([round(_score(column, y, measure), 4) for column in X.T]))


def best_split_point__repeats_kept(x, y):
    """Wrong when the value just below the best cut is repeated."""
    values = np.sort(x)
    midpoints = (values[:-1] + values[1:]) / 2
    return min(midpoints, key=lambda t: _after(x <= t, y, _gini))


def best_split_point__class_boundaries(x, y):
    """Wrong when rows with equal x have different labels next to the best cut."""
    values, first = np.unique(x, return_index=True)
    midpoints = (values[:-1] + values[1:]) / 2
    changes = y[first][:-1] != y[first][1:]
    if changes.any():
        midpoints = midpoints[changes]
    return min(midpoints, key=lambda t: _after(x <= t, y, _gini))


def best_subset__up_to_three(attribute, y):
    """Wrong when the best split has four or more values on each side."""
    values = np.unique(attribute).tolist()
    sizes = range(1, min(len(values), 4))
    sides = [list(side) for size in sizes for side in itertools.combinations(values, size)]
    return min(sides, key=lambda side: _after(np.isin(attribute, side), y, _gini))


def best_subset__ordered_by_share(attribute, y):
    """Wrong when there are three or more classes and one class's shares mislead."""
    common = _majority(y)
    values = sorted(
        np.unique(attribute).tolist(), key=lambda v: np.mean(y[attribute == v] == common)
    )
    sides = [values[:size] for size in range(1, len(values))]
    return min(sides, key=lambda side: _after(np.isin(attribute, side), y, _gini))
