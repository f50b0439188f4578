"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(values):
    return np.unique(values, return_counts=True)[1] / len(values)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _score(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after(attribute, y, impurity)
    if measure != "gain_ratio":
        return gain
    split = _entropy(attribute)
    return gain / split if split > 0 else 0.0


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[np.argmax(counts)].item()


def fit_id3__first_label(X, y, measure):
    """Wrong when identical rows disagree and the first of them is in the minority."""
    columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not columns:
        return y[0].item()
    best = max(columns, key=lambda j: _score(X[:, j], y, measure))
    branches = {}
    for value in np.unique(X[:, best]).tolist():
        rows = X[:, best] == value
        branches[value] = fit_id3__first_label(X[rows], y[rows], measure)
    return {"attribute": best, "branches": branches, "default": _majority(y)}


def fit_id3__any_column(X, y, measure):
    """Wrong when column 0 is the only one left to split on."""
    columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not any(columns):
        return _majority(y)
    best = max(columns, key=lambda j: _score(X[:, j], y, measure))
    branches = {}
    for value in np.unique(X[:, best]).tolist():
        rows = X[:, best] == value
        branches[value] = fit_id3__any_column(X[rows], y[rows], measure)
    return {"attribute": best, "branches": branches, "default": _majority(y)}


def tree_predict__along_axis(tree, X):
    """Wrong when a later label is longer than that of the first row."""

    def walk(row):
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], node["default"])
        return node

    return np.apply_along_axis(walk, 1, X)


def tree_predict__falsy_leaf(tree, X):
    """Wrong when a leaf is 0 or the empty string and the default differs."""
    labels = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        labels.append(node)
    return np.array(labels)
