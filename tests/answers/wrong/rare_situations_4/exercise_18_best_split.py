"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _parts(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _merit(a, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _parts(a, y, impurity)
    return _ratio(gain, _entropy(a)) if measure == "gain_ratio" else gain


def _mids(x):
    v = np.unique(x)
    return (v[:-1] + v[1:]) / 2


def best_attribute__skips_identifiers(X, y, measure):
    """Wrong when the best column has a different value in every row."""
    scores = [_merit(a, y, measure) if len(set(a)) < len(a) else -1 for a in X.T]
    return int(np.argmax(scores))


def best_attribute__rounded_scores(X, y, measure):
    """Wrong when the two best scores agree to four decimals."""
    scores = [_merit(a, y, measure) for a in X.T]
    return int(np.argmax(np.round(scores, 4)))


def best_split_point__quantile_cuts(x, y):
    """Wrong when there are over 256 candidates and the best is not sampled."""
    cuts = _mids(x)
    cuts = cuts[:: 1 + len(cuts) // 257]
    return min(cuts, key=lambda t: _parts(x <= t, y, _gini))


def best_split_point__gap_tolerance(x, y):
    """Wrong when the best cut lies between values less than 1e-7 apart."""
    cuts = _mids(x)
    wide = np.diff(np.unique(x)) > 1e-7
    cuts = cuts[wide] if wide.any() else cuts
    return min(cuts, key=lambda t: _parts(x <= t, y, _gini))


def best_subset__size_cap(attribute, y):
    """Wrong when the best split of ten values is five against five."""
    values = np.unique(attribute).tolist()
    sides = [
        list(s)
        for size in range(1, min(len(values) // 2 + 1, 5))
        for s in itertools.combinations(values, size)
    ]
    return min(sides, key=lambda s: _parts(np.isin(attribute, s), y, _gini))


def best_subset__ordered_by_class(attribute, y):
    """Wrong with three or more classes, when no one class orders the best split."""
    values = np.unique(attribute).tolist()
    orders = [sorted(values, key=lambda v: np.mean(y[attribute == v] == c)) for c in np.unique(y)]
    sides = [order[:i] for order in orders for i in range(1, len(values))]
    return min(sides, key=lambda s: _parts(np.isin(attribute, s), y, _gini))
