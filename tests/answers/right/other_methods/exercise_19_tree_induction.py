"""Model-written right answers that differ in their method."""

import math
import statistics
from collections import Counter

import numpy as np
import pandas as pd


def _entropy(values):
    n = len(values)
    return math.log2(n) - sum(c * math.log2(c) for c in Counter(values).values()) / n


def _gini(values):
    return sum(c * (len(values) - c) for c in Counter(values).values()) / len(values) ** 2


def _list_score(column, labels, measure):
    impurity = _gini if measure == "gini" else _entropy
    score = impurity(labels)
    for value in sorted(set(column)):
        part = [label for v, label in zip(column, labels) if v == value]
        score -= len(part) / len(labels) * impurity(part)
    return score / _entropy(column) if measure == "gain_ratio" else score


def _table_score(column, y, measure):
    a, b = np.unique(column, return_inverse=True)[1], np.unique(y, return_inverse=True)[1]
    joint = np.zeros((a.max() + 1, b.max() + 1))
    np.add.at(joint, (a, b), 1 / len(y))
    sizes, classes = joint.sum(axis=1), joint.sum(axis=0)
    if measure == "gini":
        return (joint**2 / sizes[:, None]).sum() - classes @ classes
    seen = joint > 0
    gain = joint[seen] @ np.log(joint[seen] / np.outer(sizes, classes)[seen])
    return gain if measure == "gain" else gain / -(sizes @ np.log(sizes))


def _walk(tree, row):
    if not isinstance(tree, dict):
        return tree
    return _walk(tree["branches"].get(row[tree["attribute"]], tree["default"]), row)


def fit_id3__lists_last_ties(X, y, measure):
    def grow(rows, labels):
        majority = max((c, label) for label, c in Counter(labels).items())[1]
        columns = list(zip(*rows))
        varying = [j for j, column in enumerate(columns) if len(set(column)) > 1]
        if len(set(labels)) == 1 or not varying:
            return majority
        best = max((_list_score(columns[j], labels, measure), j) for j in varying)[1]
        branches = {}
        for value in dict.fromkeys(columns[best]):
            picked = [i for i, row in enumerate(rows) if row[best] == value]
            branches[value] = grow([rows[i] for i in picked], [labels[i] for i in picked])
        return {"default": majority, "attribute": best, "branches": branches}

    return grow(X.tolist(), y.tolist())


def fit_id3__numpy_scalars(X, y, measure):
    labels, counts = np.unique(y, return_counts=True)
    varying = np.flatnonzero((X != X[0]).any(axis=0))
    if len(labels) == 1 or len(varying) == 0:
        return labels[counts.argmax()]
    j = varying[np.argmax([_table_score(X[:, j], y, measure) for j in varying])]
    branches = {
        v: fit_id3__numpy_scalars(X[X[:, j] == v], y[X[:, j] == v], measure)
        for v in np.unique(X[:, j])
    }
    return {"attribute": j, "branches": branches, "default": labels[counts.argmax()]}


def fit_id3__queue_fewest_branches(X, y, measure):
    top = {}
    queue = [(top, "root", np.arange(len(y)))]
    while queue:
        parent, key, rows = queue.pop(0)
        parent[key] = statistics.mode(y[rows[::-1]].tolist())
        sizes = [len(set(column)) for column in X[rows].T]
        varying = [j for j, size in enumerate(sizes) if size > 1]
        if len(set(y[rows])) > 1 and varying:
            best = max(
                varying, key=lambda j: (_table_score(X[rows, j], y[rows], measure), -sizes[j])
            )
            branches = {}
            parent[key] = {"attribute": best, "branches": branches, "default": parent[key]}
            for value in sorted(set(X[rows, best].tolist()), reverse=True):
                queue.append((branches, value, rows[X[rows, best] == value]))
    return top["root"]


def tree_predict__recursive_list(tree, X):
    return [_walk(tree, row) for row in X.tolist()]


def tree_predict__masks_object_array(tree, X):
    if not isinstance(tree, dict):
        return np.full(len(X), tree, dtype=object)
    result = np.full(len(X), tree["default"], dtype=object)
    for value, child in tree["branches"].items():
        rows = X[:, tree["attribute"]] == value
        result[rows] = tree_predict__masks_object_array(child, X[rows])
    return result


def tree_predict__level_by_level_series(tree, X):
    nodes = [tree] * len(X)
    while any(isinstance(node, dict) for node in nodes):
        for i, node in enumerate(nodes):
            if isinstance(node, dict):
                try:
                    nodes[i] = node["branches"][X[i, node["attribute"]]]
                except KeyError:
                    nodes[i] = node["default"]
    return pd.Series(nodes)
