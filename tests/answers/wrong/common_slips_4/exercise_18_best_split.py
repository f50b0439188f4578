"""Model-written wrong answers, written from the stub alone."""

from itertools import combinations

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _g(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - np.sum(p**2))


def _after(a, y, impurity):
    return float(sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a)))


def _score(a, y, measure):
    impurity = _g if measure == "gini" else _h
    gain = impurity(y) - _after(a, y, impurity)
    if measure == "gain_ratio":
        return gain / _h(a) if _h(a) else 0.0
    return gain


def best_attribute__takes_lowest_score(X, y, measure):
    """Takes the lowest score."""
    scores = [_score(c, y, measure) for c in X.T]
    return int(np.argmin(scores))


def best_attribute__uses_gain_in_place_of_gain_ratio(X, y, measure):
    """Uses gain in place of gain ratio."""
    scores = [_score(c, y, measure.replace("_ratio", "")) for c in X.T]
    return int(np.argmax(scores))


def best_attribute__loses_index_after_skipping_constant_columns(X, y, measure):
    """Loses the index after skipping constant columns."""
    scores = [_score(c, y, measure) for c in X.T if len(set(c)) > 1] or [0]
    return int(np.argmax(scores))


def best_split_point__returns_data_value(x, y):
    """Returns a data value."""
    v = np.unique(x)
    cuts = v[:-1]
    return float(min(cuts, key=lambda t: _after(x <= t, y, _g)))


def best_split_point__does_not_weight_sides(x, y):
    """Does not weight the sides."""
    v = np.unique(x)
    cuts = (v[:-1] + v[1:]) / 2
    return float(min(cuts, key=lambda t: _g(y[x <= t]) + _g(y[x > t])))


def best_split_point__never_tries_last_midpoint(x, y):
    """Never tries the last midpoint."""
    v = np.unique(x)
    cuts = (v[:-1] + v[1:]) / 2
    return float(min(cuts[: max(1, len(cuts) - 1)], key=lambda t: _after(x <= t, y, _g)))


def best_subset__tries_only_one_value_against_rest(attribute, y):
    """Tries only one value against the rest."""
    v = np.unique(attribute).tolist()
    sides = [list(s) for r in [1] for s in combinations(v, r)]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _g))


def best_subset__tries_only_prefixes_of_sorted_values(attribute, y):
    """Tries only prefixes of the sorted values."""
    v = np.unique(attribute).tolist()
    sides = [list(s) for r in range(1, len(v)) for s in [v[:r]]]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _g))


def best_subset__misses_splits_into_equal_halves(attribute, y):
    """Misses the splits into equal halves."""
    v = np.unique(attribute).tolist()
    sides = [list(s) for r in range(1, max(2, (len(v) + 1) // 2)) for s in combinations(v, r)]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _g))
