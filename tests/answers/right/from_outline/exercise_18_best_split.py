"""Model-written right answers, written from the curriculum alone."""

import math
from collections import Counter, defaultdict
from itertools import combinations, pairwise

import numpy as np
import pandas as pd


def _bits(labels):
    return -sum(c / len(labels) * math.log2(c / len(labels)) for c in Counter(labels).values())


def _impurity(labels):
    return 1 - sum((c / len(labels)) ** 2 for c in Counter(labels).values())


def _weighted(function, keys, y):
    parts = defaultdict(list)
    for key, label in zip(keys, y):
        parts[key].append(label)
    return sum(len(part) * function(part) for part in parts.values()) / len(y)


def _merit(column, y, measure):
    function = _impurity if measure == "gini" else _bits
    drop = function(y) - _weighted(function, column, y)
    if measure == "gain_ratio":
        return drop / _bits(column) if len(set(column)) > 1 else 0
    return drop


def _purity(counts):
    """Size times (1 - Gini) for each row of class counts."""
    return (counts**2).sum(axis=1) / counts.sum(axis=1)


def best_attribute__last_of_ties(X, y, measure):
    best, best_merit = None, -math.inf
    for j in range(X.shape[1]):
        merit = _merit(X[:, j], y, measure)
        if merit >= best_merit - 1e-13:
            best, best_merit = j, merit
    return best


def best_attribute__crosstab_idxmax(X, y, measure):
    def merit(column):
        joint = pd.crosstab(column.to_numpy(), y).to_numpy() / len(y)
        sizes = joint.sum(axis=1)
        if measure == "gini":
            return _purity(joint).sum()
        shared = np.nansum(joint * np.log(joint / np.outer(sizes, joint.sum(axis=0))))
        if measure == "gain":
            return shared
        return shared / -(sizes @ np.log(sizes)) if len(sizes) > 1 else 0.0

    return pd.DataFrame(X).apply(merit).idxmax()


def best_attribute__fewest_values_of_ties(X, y, measure):
    merits = np.array([_merit(column, y, measure) for column in X.T])
    winners = np.flatnonzero(merits >= merits.max() - 1e-13)
    return min(winners, key=lambda j: len(set(X[:, j])))


def best_split_point__last_of_ties(x, y):
    middles = [(a + b) / 2 for a, b in pairwise(sorted(set(x.tolist())))]
    return min(reversed(middles), key=lambda t: _weighted(_impurity, x <= t, y))


def best_split_point__cumulative_crosstab(x, y):
    table = pd.crosstab(x, y)
    left = table.cumsum().to_numpy()[:-1]
    i = np.argmax(_purity(left) + _purity(table.sum().to_numpy() - left))
    return np.mean(table.index[i : i + 2].to_numpy(dtype=float))


def best_split_point__sweep_widest_gap(x, y):
    left, right = Counter(), Counter(y.tolist())
    options = []
    ordered = sorted(zip(x.tolist(), y.tolist()))
    for (value, label), (following, _) in pairwise(ordered):
        left[label] += 1
        right[label] -= 1
        if following > value:
            pure = sum(sum(c * c for c in side.values()) / side.total() for side in (left, right))
            options.append((pure, following - value, value + (following - value) / 2))
    return max(options)[2]


def best_subset__largest_side_set(attribute, y):
    values = sorted(set(attribute.tolist()), reverse=True)
    sides = [set(c) for size in range(len(values) - 1, 0, -1) for c in combinations(values, size)]
    return min(sides, key=lambda side: _weighted(_impurity, [a in side for a in attribute], y))


def best_subset__bitmask_array(attribute, y):
    table = pd.crosstab(attribute, y)
    m = len(table)
    masks = (np.arange(1, 2**m - 1)[:, None] >> np.arange(m)) & 1
    counts = table.to_numpy()
    scores = _purity(masks @ counts) + _purity((1 - masks) @ counts)
    return table.index.to_numpy()[masks[np.argsort(scores)[-1]] == 1]


def best_subset__recursive_list(attribute, y):
    _, *others = dict.fromkeys(attribute)

    def sides(values):
        if not values:
            yield []
            return
        for side in sides(values[1:]):
            yield side + [values[0]]
            yield side

    options = [side for side in sides(others) if side]
    return min(options, key=lambda side: _weighted(_impurity, [a in side for a in attribute], y))
