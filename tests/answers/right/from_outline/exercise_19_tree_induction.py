"""Model-written right answers, written from the curriculum alone."""

import math
from collections import Counter, defaultdict, deque

import numpy as np
import pandas as pd


def _impurity(labels, measure):
    shares = [count / len(labels) for count in Counter(labels).values()]
    if measure == "gini":
        return sum(p * (1 - p) for p in shares)
    return -sum(p * math.log2(p) for p in shares)


def _merit(column, labels, measure):
    parts = defaultdict(list)
    for value, label in zip(column, labels):
        parts[value].append(label)
    after = sum(len(part) * _impurity(part, measure) for part in parts.values()) / len(labels)
    drop = _impurity(labels, measure) - after
    return drop / _impurity(column, "gain") if measure == "gain_ratio" else drop


def fit_id3__plain_lists_last_of_ties(X, y, measure):
    def grow(rows, labels, unused):
        majority = max(sorted(set(labels), reverse=True), key=labels.count)
        columns = list(zip(*rows))
        options = [j for j in unused if len(set(columns[j])) > 1]
        if len(set(labels)) == 1 or not options:
            return majority
        best = max(options, key=lambda j: (round(_merit(columns[j], labels, measure), 13), j))
        branches = {}
        for value in sorted(set(columns[best]), reverse=True):
            chosen = [i for i, row in enumerate(rows) if row[best] == value]
            branches[value] = grow(
                [rows[i] for i in chosen], [labels[i] for i in chosen], unused - {best}
            )
        return {"default": majority, "branches": branches, "attribute": best}

    return grow(X.tolist(), y.tolist(), set(range(X.shape[1])))


def fit_id3__pandas_groupby(X, y, measure):
    def grow(table, labels):
        majority = labels.value_counts().idxmax()
        table = table.loc[:, table.nunique() > 1]
        if labels.nunique() == 1 or table.shape[1] == 0:
            return majority
        best = table.apply(_merit, args=(labels, measure)).idxmax()
        branches = {
            value: grow(part.drop(columns=best), labels.loc[part.index])
            for value, part in table.groupby(best, sort=False)
        }
        return {"attribute": best, "branches": branches, "default": majority}

    return grow(pd.DataFrame(X), pd.Series(y))


def fit_id3__breadth_first_queue(X, y, measure):
    top = {}
    queue = deque([(top, "root", np.arange(len(y)))])
    while queue:
        parent, key, rows = queue.popleft()
        counts = Counter(y[rows][::-1])
        majority = counts.most_common(1)[0][0]
        # An attribute used higher on the path is constant here, so it drops out by itself.
        varying = np.flatnonzero((X[rows] != X[rows[0]]).any(axis=0))
        if len(counts) == 1 or varying.size == 0:
            parent[key] = majority
            continue
        merits = np.array([_merit(X[rows, j], y[rows], measure) for j in varying])
        winners = varying[merits >= merits.max() - 1e-13]
        best = winners[len(winners) // 2]
        parent[key] = dict(attribute=best, branches={}, default=majority)
        for value in dict.fromkeys(X[rows, best]):
            queue.append((parent[key]["branches"], value, rows[X[rows, best] == value]))
    return top["root"]


def tree_predict__while_loop_list(tree, X):
    result = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], node["default"])
        result.append(node)
    return result


def tree_predict__masks_object_array(tree, X):
    if not isinstance(tree, dict):
        return np.full(len(X), tree, dtype=object)
    result = np.full(len(X), tree["default"], dtype=object)
    for value, child in tree["branches"].items():
        mask = np.array([v == value for v in X[:, tree["attribute"]]], dtype=bool)
        result[mask] = tree_predict__masks_object_array(child, X[mask])
    return result


def tree_predict__match_series(tree, X):
    def walk(node, row):
        match node:
            case {"attribute": j, "branches": branches} if row[j] in branches:
                return walk(branches[row[j]], row)
            case {"default": label}:
                return label
        return node

    return pd.Series([walk(tree, row) for row in X.tolist()], name="prediction")
