"""Model-written right answers that differ in their method."""

import itertools
import math
from collections import Counter
from fractions import Fraction

import numpy as np


def _entropy(values):
    return sum(c / len(values) * math.log(len(values) / c) for c in Counter(values).values())


def _gini(values):
    return sum(c / len(values) * (1 - c / len(values)) for c in Counter(values).values())


def _left_over(column, y, impurity):
    parts = {}
    for value, label in zip(column, y):
        parts.setdefault(value, []).append(label)
    return sum(len(part) * impurity(part) for part in parts.values()) / len(y)


def _one_hot(values):
    return (values[:, None] == np.unique(values)).astype(float)


def _purity(counts):
    return (counts**2).sum(axis=-1) / counts.sum(axis=-1)


def _bits(p):
    p = p[p > 0]
    return -p @ np.log2(p)


def _exact_purity(mask, y):
    sides = [Counter(y[mask].tolist()), Counter(y[~mask].tolist())]
    return sum(Fraction(sum(c * c for c in side.values()), side.total()) for side in sides)


def best_attribute__last_of_best(X, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    scores = []
    for j, column in enumerate(X.T.tolist()):
        score = impurity(y) - _left_over(column, y, impurity)
        if measure == "gain_ratio":
            score = score / _entropy(column) if len(set(column)) > 1 else 0.0
        scores.append((score, j))
    return max(scores)[1]


def best_attribute__joint_tables(X, y, measure):
    scores = np.zeros(X.shape[1])
    for j in range(X.shape[1]):
        joint = _one_hot(X[:, j]).T @ _one_hot(y) / len(y)
        if len(joint) == 1:
            continue
        sizes, classes = joint.sum(axis=1), joint.sum(axis=0)
        gain = _bits(sizes) + _bits(classes) - _bits(joint)
        reduction = _purity(joint).sum() - classes @ classes
        scores[j] = {"gain": gain, "gain_ratio": gain / _bits(sizes), "gini": reduction}[measure]
    return scores.argmax()


def best_attribute__lowest_remainder(X, y, measure):
    def cost(j):
        column = X[:, j].tolist()
        if measure != "gain_ratio":
            return _left_over(column, y, _gini if measure == "gini" else _entropy)
        if len(set(column)) == 1:
            return 1.0
        return _left_over(y.tolist(), column, _entropy) / _entropy(column)

    return min(range(X.shape[1]), key=lambda j: (cost(j), len(set(X[:, j]))))


def best_split_point__half_gap_last(x, y):
    values = sorted(set(x.tolist()), reverse=True)
    cuts = [low + (high - low) / 2 for high, low in itertools.pairwise(values)]
    return min(cuts, key=lambda t: _left_over((x <= t).tolist(), y, _gini))


def best_split_point__cumulative_counts(x, y):
    order = np.argsort(x)
    x, counts = x[order], _one_hot(y[order]).cumsum(axis=0)
    ends = np.flatnonzero(np.diff(x))
    i = ends[np.argmax(_purity(counts[ends]) + _purity(counts[-1] - counts[ends]))]
    return x[i : i + 2].mean()


def best_split_point__exact_most_even(x, y):
    values = np.unique(x)
    cuts = 0.5 * values[:-1] + 0.5 * values[1:]
    return max(cuts, key=lambda t: (_exact_purity(x <= t, y), -abs(np.mean(x <= t) - 0.5)))


def best_subset__largest_side_set(attribute, y):
    values = sorted(set(attribute.tolist()), reverse=True)
    sides = [
        set(side)
        for size in range(len(values) - 1, 0, -1)
        for side in itertools.combinations(values, size)
    ]
    rows, labels = attribute.tolist(), y.tolist()
    return min(sides, key=lambda side: _left_over([v in side for v in rows], labels, _gini))


def best_subset__bit_masks(attribute, y):
    values = np.unique(attribute)
    table = _one_hot(attribute).T @ _one_hot(y)
    masks = (np.arange(1, 2 ** (len(values) - 1))[:, None] >> np.arange(len(values))) & 1
    best = np.argmax(_purity(masks @ table) + _purity((1 - masks) @ table))
    return values[masks[best] == 0]


def best_subset__exact_grown_lists(attribute, y):
    sides = [[]]
    for value in list(dict.fromkeys(attribute.tolist()))[1:]:
        sides += [[value] + side for side in sides]
    return max(sides[1:], key=lambda side: _exact_purity(np.isin(attribute, side), y))
