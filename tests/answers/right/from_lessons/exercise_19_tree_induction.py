"""Model-written right answers."""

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


def _majority(labels):
    labels = list(labels)
    return max(labels, key=labels.count)


def _last_mode(labels):
    values, counts = np.unique(labels, return_counts=True)
    return values[np.flatnonzero(counts == counts.max())[-1]]


def fit_id3__lists(X, y, measure):
    def grow(rows, labels):
        columns = list(zip(*rows))
        candidates = [j for j, column in enumerate(columns) if len(set(column)) > 1]
        if len(set(labels)) == 1 or not candidates:
            return _majority(labels)
        best = max(candidates, key=lambda j: _merit(columns[j], labels, measure))
        branches = {}
        for value in sorted(set(columns[best])):
            keep = [i for i, row in enumerate(rows) if row[best] == value]
            branches[value] = grow([rows[i] for i in keep], [labels[i] for i in keep])
        return {"attribute": best, "branches": branches, "default": _majority(labels)}

    return grow(X.tolist(), y.tolist())


def fit_id3__queue_last_of_ties(X, y, measure):
    top = {}
    queue = [(top, "root", X, y)]
    while queue:
        parent, key, rows, labels = queue.pop(0)
        candidates = np.flatnonzero((rows != rows[0]).any(axis=0))
        if (labels == labels[0]).all() or not candidates.size:
            parent[key] = _last_mode(labels)
            continue
        _, j = max((_joint_merit(rows[:, c], labels, measure), c) for c in candidates)
        parent[key] = node = dict(default=_last_mode(labels), attribute=j, branches={})
        for value in np.unique(rows[:, j]):
            mask = rows[:, j] == value
            queue.append((node["branches"], value, rows[mask], labels[mask]))
    return top["root"]


def tree_predict__loops(tree, X):
    labels = []
    for row in X.tolist():
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], node["default"])
        labels.append(node)
    return labels


def tree_predict__masks(tree, X):
    result = np.empty(len(X), dtype=object)

    def fill(node, mask):
        if not isinstance(node, dict):
            result[mask] = node
            return
        result[mask] = node["default"]
        for value, child in node["branches"].items():
            fill(child, mask & (X[:, node["attribute"]] == value))

    fill(tree, np.ones(len(X), dtype=bool))
    return result
