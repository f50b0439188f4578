"""Model-written answers that are wrong only in a rare situation."""

from collections import Counter

import numpy as np


def _counts(y):
    return np.unique(y, return_counts=True)[1]


def _entropy(y):
    p = _counts(y) / len(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum((_counts(y) / len(y)) ** 2)


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _merit(column, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after(column, y, impurity)
    if measure == "gain_ratio":
        return gain / _entropy(column) if len(set(column)) > 1 else 0.0
    return gain


def _majority(y):
    return Counter(np.asarray(y).tolist()).most_common(1)[0][0]


def fit_id3__first_label_at_dead_end(X, y, measure):
    """Wrong when identical rows disagree and the first is in the minority."""
    varying = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    default = _majority(y)
    if len(set(y)) == 1 or not varying:
        return y[0].item()
    j = max(varying, key=lambda j: _merit(X[:, j], y, measure))
    branches = {}
    for value in np.unique(X[:, j]).tolist():
        rows = X[:, j] == value
        branches[value] = fit_id3__first_label_at_dead_end(X[rows], y[rows], measure)
    return {"attribute": j, "branches": branches, "default": default}


def fit_id3__nearly_pure_is_leaf(X, y, measure):
    """Wrong when one class holds over 99% of the rows at a mixed node."""
    varying = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    default = _majority(y)
    if np.mean(y == default) > 0.99 or not varying:
        return default
    j = max(varying, key=lambda j: _merit(X[:, j], y, measure))
    branches = {}
    for value in np.unique(X[:, j]).tolist():
        rows = X[:, j] == value
        branches[value] = fit_id3__nearly_pure_is_leaf(X[rows], y[rows], measure)
    return {"attribute": j, "branches": branches, "default": default}


def tree_predict__falsy_leaf(tree, X):
    """Wrong when a leaf is 0 or the empty string and the default differs."""
    labels = []
    for row in X.tolist():
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        labels.append(node)
    return np.array(labels)


def tree_predict__only_child_shortcut(tree, X):
    """Wrong when a node has one branch and the row has another value."""
    labels = []
    for row in X.tolist():
        node = tree
        while isinstance(node, dict):
            if len(node["branches"]) == 1:
                (node,) = node["branches"].values()
                continue
            node = node["branches"].get(row[node["attribute"]], node["default"])
        labels.append(node)
    return np.array(labels)
