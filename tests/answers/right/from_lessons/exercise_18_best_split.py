"""Model-written right answers."""

import itertools
import math
from collections import Counter

import numpy as np


def _entropy(y):
    y = list(y)
    total = 0.0
    for c in set(y):
        p = y.count(c) / len(y)
        total -= p * math.log(p, 2)
    return total


def _gini(y):
    y = list(y)
    return 1 - sum((y.count(c) / len(y)) ** 2 for c in set(y))


def _after(attribute, y, impurity):
    parts = {}
    for value, label in zip(attribute, y):
        parts.setdefault(value, []).append(label)
    return sum(len(part) / len(y) * impurity(part) for part in parts.values())


def _bits(*columns):
    counts = np.array(list(Counter(zip(*columns)).values()))
    p = counts / counts.sum()
    return -(p @ np.log2(p))


def _table(a, b):
    _, i = np.unique(a, return_inverse=True)
    _, j = np.unique(b, return_inverse=True)
    return np.eye(i.max() + 1)[i].T @ np.eye(j.max() + 1)[j]


def _table_gini(table):
    return 1 - ((table**2).sum(axis=1) / table.sum(axis=1)).sum() / table.sum()


def _merit(attribute, y, measure):
    if measure == "gini":
        return _gini(y) - _after(attribute, y, _gini)
    gain = _entropy(y) - _after(attribute, y, _entropy)
    if measure == "gain":
        return gain
    split = _entropy(attribute)
    return gain / split if split > 0 else 0.0


def _joint_merit(attribute, y, measure):
    if len(set(attribute)) == 1:
        return 0.0
    if measure == "gini":
        return _gini(y) - _table_gini(_table(attribute, y))
    mutual = _bits(attribute) + _bits(y) - _bits(attribute, y)
    return mutual if measure == "gain" else mutual / _bits(attribute)


def best_attribute__loops(X, y, measure):
    return max(range(X.shape[1]), key=lambda j: _merit(X[:, j], y, measure))


def best_attribute__last_of_ties(X, y, measure):
    return np.argsort([_joint_merit(c, y, measure) for c in X.T], kind="stable")[-1]


def best_split_point__loops(x, y):
    values = sorted(set(x.tolist()))
    midpoints = [(a + b) / 2 for a, b in zip(values, values[1:])]
    return min(midpoints, key=lambda t: _after([v <= t for v in x], y, _gini))


def best_split_point__cumsum(x, y):
    table = _table(x, y)
    left = table.cumsum(axis=0)[:-1]
    purity = sum(
        (side**2).sum(axis=1) / side.sum(axis=1) for side in (left, table.sum(axis=0) - left)
    )
    i = np.flatnonzero(purity == purity.max())[-1]
    return np.unique(x)[i : i + 2].mean()


def best_subset__combinations(attribute, y):
    column, labels = attribute.tolist(), y.tolist()
    values = sorted(set(column))
    sides = [
        side
        for size in range(1, len(values) // 2 + 1)
        for side in itertools.combinations(values, size)
    ]
    return list(min(sides, key=lambda side: _after([v in side for v in column], labels, _gini)))


def best_subset__bitmasks(attribute, y):
    values, table = np.unique(attribute), _table(attribute, y)
    masks = (np.arange(2 ** len(values) - 2, 0, -1)[:, None] >> np.arange(len(values))) & 1
    purity = sum(
        (side**2).sum(axis=1) / side.sum(axis=1) for side in (masks @ table, (1 - masks) @ table)
    )
    return set(values[masks[purity.argmax()] == 1])
