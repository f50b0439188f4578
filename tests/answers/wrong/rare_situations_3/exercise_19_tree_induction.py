"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-(p * np.log2(p)).sum())


def _gini(y):
    return float(1 - (_shares(y) ** 2).sum())


def _parts(impurity, a, y):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _ratio(a, b):
    return a / b if b else 0.0


def _score(a, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _parts(impurity, a, y)
    return _ratio(gain, _entropy(a)) if measure == "gain_ratio" else gain


def fit_id3__merges_equal_leaves(X, y, measure):
    """Wrong when all branches of a node are leaves with the same label."""

    def grow(X, y, depth):
        columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
        if len(set(y)) == 1 or not columns:
            return _mode(y)
        j = max(columns, key=lambda j: _score(X[:, j], y, measure))
        branches = {
            v: grow(X[X[:, j] == v], y[X[:, j] == v], depth + 1)
            for v in np.unique(X[:, j]).tolist()
        }
        leaves = list(branches.values())
        if all(not isinstance(b, dict) and b == leaves[0] for b in leaves):
            return leaves[0]
        return {"attribute": j, "branches": branches, "default": _mode(y)}

    return grow(X, y, 0)


def fit_id3__depth_guard(X, y, measure):
    """Wrong when a path needs more than ten questions."""

    def grow(X, y, depth):
        columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
        if len(set(y)) == 1 or not columns or depth >= 10:
            return _mode(y)
        j = max(columns, key=lambda j: _score(X[:, j], y, measure))
        branches = {
            v: grow(X[X[:, j] == v], y[X[:, j] == v], depth + 1)
            for v in np.unique(X[:, j]).tolist()
        }
        return {"attribute": j, "branches": branches, "default": _mode(y)}

    return grow(X, y, 0)


def tree_predict__falsy_leaf(tree, X):
    """Wrong when a leaf is 0 or empty and the default differs."""

    def walk(node, row):
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        return node

    return np.array([walk(tree, row) for row in X])


def tree_predict__default_sets_width(tree, X):
    """Wrong when a leaf's label is longer than the root's default."""

    def walk(node, row):
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], node["default"])
        return node

    return np.array(
        [walk(tree, row) for row in X],
        dtype=np.array(tree["default"] if isinstance(tree, dict) else tree).dtype,
    )
