"""Model-written wrong answers, written from the stub alone."""

import itertools

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _ratio(a, b):
    return a / b if b else 0.0


def _entropy(y):
    p = _shares(y)
    return -p @ np.log2(p)


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _unweighted(a, y, impurity):
    return np.mean([impurity(y[a == v]) for v in np.unique(a)])


def _merit(a, y, measure, after=_after):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - after(a, y, impurity)
    return _ratio(gain, _entropy(a)) if measure == "gain_ratio" else gain


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def best_attribute__ratio_as_gain(X, y, measure):
    """Treats the gain ratio as plain gain."""
    scores = [_merit(a, y, measure.removesuffix("_ratio")) for a in X.T]
    return int(np.argmax(scores))


def best_attribute__lowest_gini_reduction(X, y, measure):
    """Minimises the Gini reduction."""
    scores = [_merit(a, y, measure) for a in X.T]
    return int(np.argmin(scores) if measure == "gini" else np.argmax(scores))


def best_attribute__unweighted(X, y, measure):
    """Averages the parts without weights."""
    scores = [_merit(a, y, measure, _unweighted) for a in X.T]
    return int(np.argmax(scores))


def best_attribute__gini_as_gain(X, y, measure):
    """Uses entropy for the Gini measure."""
    scores = [_merit(a, y, measure.replace("gini", "gain")) for a in X.T]
    return int(np.argmax(scores))


def best_attribute__nan_for_constant(X, y, measure):
    """Lets a constant column win with a NaN ratio."""
    scores = [
        _merit(a, y, "gain") / _entropy(a) if measure == "gain_ratio" else _merit(a, y, measure)
        for a in X.T
    ]
    return int(np.argmax(scores))


def best_split_point__data_value(x, y):
    """Returns a data value, not a midpoint."""
    return min(np.unique(x)[:-1], key=lambda t: _after(x <= t, y, _gini))


def best_split_point__unweighted(x, y):
    """Averages the sides without weights."""
    return min(_midpoints(x), key=lambda t: _unweighted(x <= t, y, _gini))


def best_split_point__unsorted(x, y):
    """Takes midpoints of neighbours in stored order."""
    return min((x[1:] + x[:-1]) / 2, key=lambda t: _after(x <= t, y, _gini))


def best_split_point__repeated_values(x, y):
    """Takes midpoints between equal values too."""
    return min((np.sort(x)[1:] + np.sort(x)[:-1]) / 2, key=lambda t: _after(x <= t, y, _gini))


def best_split_point__integer_midpoint(x, y):
    """Stores the midpoints in the dtype of x."""
    return min(_midpoints(x).astype(x.dtype), key=lambda t: _after(x <= t, y, _gini))


def best_split_point__entropy(x, y):
    """Minimises entropy."""
    return min(_midpoints(x), key=lambda t: _after(x <= t, y, _entropy))


def best_subset__single_values(attribute, y):
    """Tries only one value against the rest."""
    values = np.unique(attribute).tolist()
    sides = [list(s) for r in range(1, 2) for s in itertools.combinations(values, r)]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini))


def best_subset__unweighted(attribute, y):
    """Averages the sides without weights."""
    values = np.unique(attribute).tolist()
    sides = [list(s) for r in range(1, len(values)) for s in itertools.combinations(values, r)]
    return min(sides, key=lambda s: _unweighted(np.isin(attribute, s), y, _gini))


def best_subset__prefixes(attribute, y):
    """Tries only prefixes of the sorted values."""
    values = np.unique(attribute).tolist()
    sides = [values[:r] for r in range(1, len(values))]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini))


def best_subset__empty_side(attribute, y):
    """Allows an empty side when nothing helps."""
    values = np.unique(attribute).tolist()
    sides = [list(s) for r in range(len(values)) for s in itertools.combinations(values, r)]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini))


def best_subset__no_even_halves(attribute, y):
    """Misses the splits into two equal halves."""
    values = np.unique(attribute).tolist()
    sides = [
        list(s)
        for r in range(1, max(2, (len(values) + 1) // 2))
        for s in itertools.combinations(values, r)
    ]
    return min(sides, key=lambda s: _after(np.isin(attribute, s), y, _gini))
