"""Model-written wrong answers, written from the stub alone."""

import itertools

import numpy as np


def _ratio(a, b):
    return float(a / b) if b else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _gini(y):
    return float(1 - np.sum(_shares(y) ** 2))


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _merit(a, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after(a, y, impurity)
    return _ratio(gain, _entropy(a)) if measure == "gain_ratio" else gain


def best_attribute__lowest_gini(X, y, measure):
    """Takes the lowest Gini reduction."""
    scores = [_merit(a, y, measure) for a in X.T]
    return int(np.argmin(scores) if measure == "gini" else np.argmax(scores))


def best_attribute__ratio_caught_as_gain(X, y, measure):
    """Matches the gain ratio as plain gain by prefix."""
    scores = [_merit(a, y, "gain" if measure.startswith("gain") else measure) for a in X.T]
    return int(np.argmax(scores))


def best_attribute__index_after_filter(X, y, measure):
    """Drops constant columns and returns the shifted index."""
    scores = [_merit(a, y, measure) for a in X.T if len(set(a)) > 1] or [0]
    return int(np.argmax(scores))


def best_split_point__entropy(x, y):
    """Scores by entropy."""
    v = np.unique(x)
    cuts = (v[:-1] + v[1:]) / 2
    return float(min(cuts, key=lambda t: _after(x <= t, y, _entropy)))


def best_split_point__unweighted(x, y):
    """Adds the two Gini indices without weights."""
    v = np.unique(x)
    cuts = (v[:-1] + v[1:]) / 2
    return float(min(cuts, key=lambda t: _gini(y[x <= t]) + _gini(y[x > t])))


def best_split_point__repeats_kept(x, y):
    """Takes midpoints of repeated values too."""
    v = np.sort(x)
    cuts = (v[:-1] + v[1:]) / 2
    return float(min(cuts, key=lambda t: _after(x <= t, y, _gini)))


def best_subset__prefixes_only(attribute, y):
    """Tries only prefixes of the sorted values."""
    v = np.unique(attribute).tolist()
    sides = [v[:r] for r in range(1, len(v))]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini))


def best_subset__highest(attribute, y):
    """Takes the highest weighted Gini."""
    v = np.unique(attribute).tolist()
    sides = [list(s) for r in range(1, len(v)) for s in itertools.combinations(v, r)]
    return max(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini))


def best_subset__misses_even_halves(attribute, y):
    """Stops one short of subsets of half the values."""
    v = np.unique(attribute).tolist()
    sides = [
        list(s) for r in range(1, max(2, (len(v) + 1) // 2)) for s in itertools.combinations(v, r)
    ]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini))
