"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _gini(y):
    return float(1 - np.sum(_shares(y) ** 2))


def _after(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _merit(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after(attribute, y, impurity)
    if measure == "gain_ratio":
        return gain / _entropy(attribute) if _entropy(attribute) > 0 else 0.0
    return gain


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def fit_id3__depth_guard(X, y, measure):
    """Wrong when a path needs more than ten tests."""

    def grow(X, y, depth):
        columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
        if len(set(y)) == 1 or not columns or depth >= 10:
            return _mode(y)
        j = max(columns, key=lambda j: _merit(X[:, j], y, measure))
        parts = {v: X[:, j] == v for v in np.unique(X[:, j]).tolist()}
        branches = {v: grow(X[rows], y[rows], depth + 1) for v, rows in parts.items()}
        return {"attribute": j, "branches": branches, "default": _mode(y)}

    return grow(X, y, 0)


def fit_id3__collapse_equal(X, y, measure):
    """Wrong when all branches of a node end in the same label."""

    def grow(X, y, depth):
        columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
        if len(set(y)) == 1 or not columns:
            return _mode(y)
        j = max(columns, key=lambda j: _merit(X[:, j], y, measure))
        parts = {v: X[:, j] == v for v in np.unique(X[:, j]).tolist()}
        branches = {v: grow(X[rows], y[rows], depth + 1) for v, rows in parts.items()}
        if all(child == _mode(y) for child in branches.values()):
            return _mode(y)
        return {"attribute": j, "branches": branches, "default": _mode(y)}

    return grow(X, y, 0)


def tree_predict__falsy_leaf(tree, X):
    """Wrong when a leaf is 0 or empty and the default is not."""

    def walk(node, row):
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        return node

    return np.array([walk(tree, row) for row in X.tolist()])


def tree_predict__joined_cache(tree, X):
    """Wrong when different rows read alike when joined."""

    def walk(node, row):
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], node["default"])
        return node

    seen = {}
    return np.array([seen.setdefault("".join(map(str, r)), walk(tree, r)) for r in X.tolist()])
