"""Model-written right answers, written from the stub alone."""

import copy
import itertools
import math
import statistics
from collections import Counter

import numpy as np
import pandas as pd


def _entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * math.log2(p) for p in shares)


def _gini(labels):
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def _variance(values):
    mean = sum(values) / len(values)
    return sum((value - mean) ** 2 for value in values) / len(values)


def _grow(data, criterion, depth_left, min_leaf):
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": _variance}[criterion]
    targets = [target for _, target in data]
    best, lowest = None, math.inf
    if depth_left != 0 and len(set(targets)) > 1:
        for j in range(len(data[0][0])):
            for a, b in itertools.pairwise(sorted({row[j] for row, _ in data})):
                left = [target for row, target in data if row[j] <= a]
                right = [target for row, target in data if row[j] > a]
                if min(len(left), len(right)) >= min_leaf:
                    cost = len(left) * impurity(left) + len(right) * impurity(right)
                    if cost <= lowest:
                        best, lowest = (j, (a + b) / 2), cost
    if best is None:
        if criterion == "squared_error":
            return statistics.mean(targets)
        return max(statistics.multimode(targets))
    j, t = best
    left = [item for item in data if item[0][j] <= t]
    right = [item for item in data if item[0][j] > t]
    return {
        "feature": j,
        "threshold": t,
        "left": _grow(left, criterion, depth_left - 1, min_leaf),
        "right": _grow(right, criterion, depth_left - 1, min_leaf),
    }


def fit_cart__last_tie(X, y, criterion, max_depth, min_samples_leaf):
    depth = math.inf if max_depth is None else max_depth
    return _grow(list(zip(X.tolist(), y.tolist())), criterion, depth, min_samples_leaf)


def _side_cost(sums, sizes, criterion):
    if criterion == "entropy":
        return -(sums * np.log2(np.maximum(sums, 1) / sizes[:, None])).sum(axis=1)
    return -(sums**2).sum(axis=1) / sizes


def _sweep(X, y, criterion, depth_left, min_leaf):
    if criterion == "squared_error":
        leaf, columns = y.mean(), (y - y.mean())[:, None]
    else:
        leaf, columns = statistics.mode(y), y[:, None] == np.unique(y)
    if depth_left == 0 or (y == y[0]).all():
        return leaf
    splits = []
    sizes = np.arange(1, len(y))
    for j in range(X.shape[1]):
        order = np.argsort(X[:, j])
        x, sums = X[order, j], columns[order].cumsum(axis=0)
        cost = _side_cost(sums[:-1], sizes, criterion)
        cost += _side_cost(sums[-1] - sums[:-1], sizes[::-1], criterion)
        allowed = (x[:-1] < x[1:]) & (np.minimum(sizes, sizes[::-1]) >= min_leaf)
        splits += [(cost[i], j, (x[i] + x[i + 1]) / 2) for i in np.flatnonzero(allowed)]
    if not splits:
        return leaf
    _, j, t = min(splits)
    node = {"feature": j, "threshold": t}
    for side, mask in ("left", X[:, j] <= t), ("right", X[:, j] > t):
        node[side] = _sweep(X[mask], y[mask], criterion, depth_left - 1, min_leaf)
    return node


def fit_cart__cumulative_sums(X, y, criterion, max_depth, min_samples_leaf):
    depth = math.inf if max_depth is None else max_depth
    return _sweep(X, y, criterion, depth, min_samples_leaf)


def _follow(tree, row):
    while isinstance(tree, dict):
        tree = tree["left" if row[tree["feature"]] <= tree["threshold"] else "right"]
    return tree


def cart_predict__series(tree, X):
    return pd.Series([_follow(tree, row) for row in X])


def _prune(tree, data, choose):
    if not isinstance(tree, dict) or not data:
        return tree
    j, t = tree["feature"], tree["threshold"]
    tree["left"] = _prune(tree["left"], [d for d in data if d[0][j] <= t], choose)
    tree["right"] = _prune(tree["right"], [d for d in data if d[0][j] > t], choose)
    labels = [label for _, label in data]
    leaf = choose(labels)
    right = sum(_follow(tree, row) == label for row, label in data)
    return leaf if labels.count(leaf) >= right else tree


def prune__largest_label(tree, X, y):
    data = list(zip(X.tolist(), y.tolist()))
    return _prune(copy.deepcopy(tree), data, lambda labels: max(statistics.multimode(labels)))


def prune__first_seen_label(tree, X, y):
    return _prune(copy.deepcopy(tree), list(zip(X, y)), statistics.mode)
