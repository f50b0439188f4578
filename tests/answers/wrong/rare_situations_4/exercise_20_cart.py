"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _parts(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _mids(x):
    v = np.unique(x)
    return (v[:-1] + v[1:]) / 2


def _walk(tree, row):
    while isinstance(tree, dict):
        tree = tree["left" if row[tree["feature"]] <= tree["threshold"] else "right"]
    return tree


def fit_cart__finite_unlimited(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when an unlimited tree grows deeper than 32."""
    if max_depth is None:
        max_depth = 32
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(X, y, depth):
        leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
        if len(set(y)) == 1 or depth == max_depth:
            return leaf
        splits = [
            (j, t)
            for j in range(X.shape[1])
            for t in _mids(X[:, j])
            if min_samples_leaf <= np.sum(X[:, j] <= t) <= len(y) - min_samples_leaf
        ]
        if not splits:
            return leaf
        j, t = min(splits, key=lambda s: _parts(X[:, s[0]] <= s[1], y, impurity))
        left = X[:, j] <= t
        return {
            "feature": j,
            "threshold": t,
            "left": grow(X[left], y[left], depth + 1),
            "right": grow(X[~left], y[~left], depth + 1),
        }

    return grow(X, y, 0)


def fit_cart__purity_tolerance(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when numeric targets differ by less than about 1e-6."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(X, y, depth):
        leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
        if impurity(y) < 1e-12 or depth == max_depth:
            return leaf
        splits = [
            (j, t)
            for j in range(X.shape[1])
            for t in _mids(X[:, j])
            if min_samples_leaf <= np.sum(X[:, j] <= t) <= len(y) - min_samples_leaf
        ]
        if not splits:
            return leaf
        j, t = min(splits, key=lambda s: _parts(X[:, s[0]] <= s[1], y, impurity))
        left = X[:, j] <= t
        return {
            "feature": j,
            "threshold": t,
            "left": grow(X[left], y[left], depth + 1),
            "right": grow(X[~left], y[~left], depth + 1),
        }

    return grow(X, y, 0)


def cart_predict__single_precision(tree, X):
    """Wrong when a value is within float32 rounding of a threshold."""
    X = _f(X.astype(np.float32))
    return [_walk(tree, row) for row in X]


def cart_predict__first_row_dtype(tree, X):
    """Wrong when the first row reaches an integer leaf and another a fraction."""
    out = [_walk(tree, row) for row in X]
    return out if isinstance(out[0], str) else np.array(out, dtype=type(out[0]))


def prune__twin_leaves(tree, X, y):
    """Wrong when both children are one leaf that is not the rows' majority."""

    def cut(node, X, y):
        if not isinstance(node, dict) or len(y) == 0:
            return node
        left = X[:, node["feature"]] <= node["threshold"]
        node = {
            **node,
            "left": cut(node["left"], X[left], y[left]),
            "right": cut(node["right"], X[~left], y[~left]),
        }
        if not isinstance(node["left"], dict) and node["left"] == node["right"]:
            return node["left"]
        errors = sum(_walk(node, row) != label for row, label in zip(X, y))
        leaf = _mode(y)
        return leaf if np.sum(y != leaf) <= errors else node

    return cut(tree, X, y)


def prune__lone_row(tree, X, y):
    """Wrong when exactly one row reaches a decision node."""

    def cut(node, X, y):
        if not isinstance(node, dict) or len(y) < 2:
            return node
        left = X[:, node["feature"]] <= node["threshold"]
        node = {
            **node,
            "left": cut(node["left"], X[left], y[left]),
            "right": cut(node["right"], X[~left], y[~left]),
        }
        errors = sum(_walk(node, row) != label for row, label in zip(X, y))
        leaf = _mode(y)
        return leaf if np.sum(y != leaf) <= errors else node

    return cut(tree, X, y)
