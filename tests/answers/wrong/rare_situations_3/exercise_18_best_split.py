"""Model-written answers that are wrong only in a rare situation."""

import itertools

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-(p * np.log2(p)).sum())


def _gini(y):
    return float(1 - (_shares(y) ** 2).sum())


def _parts(impurity, a, y):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _ratio(a, b):
    return a / b if b else 0.0


def _midpoints(x):
    v = np.unique(_f(x))
    return (v[:-1] + v[1:]) / 2


def _score(a, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _parts(impurity, a, y)
    return _ratio(gain, _entropy(a)) if measure == "gain_ratio" else gain


def best_attribute__first_pure_wins(X, y, measure):
    """Wrong when several columns give pure parts under the gain ratio."""
    for j, a in enumerate(X.T):
        if _parts(_gini, a, y) == 0:
            return j
    scores = [_score(a, y, measure) for a in X.T]
    return int(np.argmax(scores))


def best_attribute__average_gain_filter(X, y, measure):
    """Wrong when the best gain ratio belongs to a column of below-average gain."""
    scores = [_score(a, y, measure) for a in X.T]
    if measure == "gain_ratio":
        gains = np.array([_score(a, y, "gain") for a in X.T])
        scores = np.where(gains >= gains.mean() - 1e-12, scores, -1)
    return int(np.argmax(scores))


def best_split_point__label_changes_only(x, y):
    """Wrong when the best cut lies beside a repeated value with mixed labels."""
    points = _midpoints(x)
    order = np.argsort(x, kind="stable")
    xs, ys = x[order], y[order]
    changes = (xs[1:] != xs[:-1]) & (ys[1:] != ys[:-1])
    if changes.any():
        points = ((xs[1:] + xs[:-1]) / 2)[changes]
    return float(min(points, key=lambda t: _parts(_gini, x <= t, y)))


def best_split_point__thins_candidates(x, y):
    """Wrong when x has more than 100 distinct values."""
    points = _midpoints(x)
    points = points[:: len(points) // 100 + 1]
    return float(min(points, key=lambda t: _parts(_gini, x <= t, y)))


def best_subset__sizes_up_to_four(attribute, y):
    """Wrong when ten values split best into five and five."""
    values = np.unique(attribute).tolist()
    sides = [
        list(s)
        for size in range(1, min(len(values), 5))
        for s in itertools.combinations(values, size)
    ]
    return min(sides, key=lambda side: _parts(_gini, np.isin(attribute, side), y))


def best_subset__orders_when_many(attribute, y):
    """Wrong when there are over six values and three or more classes."""
    values = np.unique(attribute).tolist()
    sides = [
        list(s)
        for size in range(1, len(values) // 2 + 1)
        for s in itertools.combinations(values, size)
    ]
    if len(values) > 6:
        top = _mode(y)
        values.sort(key=lambda v: np.mean(y[attribute == v] == top))
        sides = [values[:i] for i in range(1, len(values))]
    return min(sides, key=lambda side: _parts(_gini, np.isin(attribute, side), y))
