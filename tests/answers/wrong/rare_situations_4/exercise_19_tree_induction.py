"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _parts(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _merit(a, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _parts(a, y, impurity)
    return _ratio(gain, _entropy(a)) if measure == "gain_ratio" else gain


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def fit_id3__depth_guard(X, y, measure):
    """Wrong when a path needs more than ten questions."""

    def grow(X, y, depth):
        columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
        if len(set(y)) == 1 or not columns or depth >= 10:
            return _mode(y)
        j = max(columns, key=lambda j: _merit(X[:, j], y, measure))
        branches = {
            v: grow(X[X[:, j] == v], y[X[:, j] == v], depth + 1)
            for v in np.unique(X[:, j]).tolist()
        }
        return {"attribute": j, "branches": branches, "default": _mode(y)}

    return grow(X, y, 0)


def fit_id3__almost_pure(X, y, measure):
    """Wrong when a node is over 99 percent pure but not pure."""

    def grow(X, y, depth):
        columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
        if _shares(y).max() > 0.99 or not columns:
            return _mode(y)
        j = max(columns, key=lambda j: _merit(X[:, j], y, measure))
        branches = {
            v: grow(X[X[:, j] == v], y[X[:, j] == v], depth + 1)
            for v in np.unique(X[:, j]).tolist()
        }
        return {"attribute": j, "branches": branches, "default": _mode(y)}

    return grow(X, y, 0)


def tree_predict__falsy_leaf(tree, X):
    """Wrong when a leaf is 0 or empty and its node's default is not."""

    def walk(node, row):
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        return node

    return [walk(tree, row) for row in X]


def tree_predict__text_cache(tree, X):
    """Wrong when two different rows join to the same text."""

    def walk(node, row):
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], node["default"])
        return node

    cache = {}
    return [cache.setdefault("".join(map(str, row)), walk(tree, row)) for row in X]
