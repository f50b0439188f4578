"""Model-written right answers, written from the stub alone."""

import itertools
import math
from collections import Counter, defaultdict

import numpy as np
import pandas as pd


def _entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * math.log2(p) for p in shares)


def _gini(labels):
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def _remaining(attribute, labels, impurity):
    parts = defaultdict(list)
    for value, label in zip(attribute, labels):
        parts[value].append(label)
    return sum(len(part) / len(labels) * impurity(part) for part in parts.values())


def _score(attribute, labels, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(labels) - _remaining(attribute, labels, impurity)
    if measure == "gain_ratio":
        split = _entropy(attribute)
        return gain / split if split else 0.0
    return gain


def _weighted_gini(sides, y):
    return _remaining(sides, y, _gini)


def _midpoints(x):
    return [(a + b) / 2 for a, b in itertools.pairwise(sorted(set(x.tolist())))]


def best_attribute__last_tie(X, y, measure):
    return max((_score(X[:, j], y, measure), j) for j in range(X.shape[1]))[1]


def best_attribute__pandas(X, y, measure):
    return pd.DataFrame(X).apply(lambda column: _score(list(column), y, measure)).idxmax()


def best_split_point__last_tie(x, y):
    return min(reversed(_midpoints(x)), key=lambda t: _weighted_gini(x <= t, y))


def best_split_point__cumulative_counts(x, y):
    table = pd.crosstab(x, y)
    left = table.cumsum().iloc[:-1]
    right = table.sum() - left
    purity = sum(side.pow(2).sum(axis=1) / side.sum(axis=1) for side in (left, right))
    i = purity.argmax()
    return table.index[i] + (table.index[i + 1] - table.index[i]) / 2


def best_subset__largest_set(attribute, y):
    values = sorted(set(attribute.tolist()), reverse=True)
    subsets = [
        set(subset)
        for size in range(len(values) - 1, 0, -1)
        for subset in itertools.combinations(values, size)
    ]
    return min(subsets, key=lambda side: _weighted_gini([v in side for v in attribute], y))


def best_subset__bit_masks(attribute, y):
    values = pd.unique(attribute)
    subsets = [
        values[[bool(mask >> j & 1) for j in range(len(values))]]
        for mask in range(1, 2 ** (len(values) - 1))
    ]
    return min(subsets, key=lambda side: _weighted_gini(np.isin(attribute, side), y))
