"""Model-written wrong answers, written from the curriculum alone."""

from collections import Counter

import numpy as np


def _impurity(y, measure):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return 1 - np.sum(p**2) if measure == "gini" else -np.sum(p * np.log2(p))


def _score(attribute, y, measure):
    parts = [y[attribute == value] for value in np.unique(attribute)]
    gain = _impurity(y, measure) - sum(len(p) * _impurity(p, measure) for p in parts) / len(y)
    return gain / _impurity(attribute, "gain") if measure == "gain_ratio" else gain


def _majority(y):
    return Counter(y.tolist()).most_common(1)[0][0]


def _grow(X, y, measure, levels, collapse):
    columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not columns or levels == 0:
        return _majority(y)
    best = max(columns, key=lambda j: _score(X[:, j], y, measure))
    branches = {}
    for value in np.unique(X[:, best]).tolist():
        rows = X[:, best] == value
        branches[value] = _grow(X[rows], y[rows], measure, levels - 1, collapse)
    if collapse and all(child == _majority(y) for child in branches.values()):
        return _majority(y)
    return {"attribute": best, "branches": branches, "default": _majority(y)}


def fit_id3__equal_leaves_collapsed(X, y, measure):
    """Merges a node whose leaves all agree; wrong on noisy rows where no branch flips the vote."""
    return _grow(X, y, measure, X.shape[1], True)


def fit_id3__depth_limit(X, y, measure):
    """Stops at depth five; wrong when a path needs six attributes, as parity does."""
    return _grow(X, y, measure, 5, False)


def tree_predict__falsy_leaf_is_unseen(tree, X):
    """Uses `get(value) or default`, so a leaf labelled 0 is replaced by the default."""
    result = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        result.append(node)
    return result


def tree_predict__unseen_value_written_in(tree, X):
    """Looks branches up with setdefault, so an unseen value changes the tree passed in."""
    result = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].setdefault(row[node["attribute"]], node["default"])
        result.append(node)
    return result
