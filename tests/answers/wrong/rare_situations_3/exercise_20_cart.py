"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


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


def _midpoints(x):
    v = np.unique(_f(x))
    return (v[:-1] + v[1:]) / 2


def _walk(tree, row):
    while isinstance(tree, dict):
        tree = tree["left" if row[tree["feature"]] <= tree["threshold"] else "right"]
    return tree


def fit_cart__tiny_variance_is_pure(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when numeric targets differ by less than a millionth."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(X, y, depth):
        leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
        if impurity(y) < 1e-12 or depth == max_depth:
            return leaf
        splits = [
            (j, t)
            for j, x in enumerate(X.T)
            for t in _midpoints(x)
            if min_samples_leaf <= np.sum(x <= t) <= len(y) - min_samples_leaf
        ]
        if not splits:
            return leaf
        j, t = min(splits, key=lambda s: _parts(impurity, X[:, s[0]] <= s[1], y))
        left = X[:, j] <= t
        return {
            "feature": j,
            "threshold": float(t),
            "left": grow(X[left], y[left], depth + 1),
            "right": grow(X[~left], y[~left], depth + 1),
        }

    return grow(X, y, 0)


def fit_cart__unlimited_is_twenty(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when an unlimited tree is deeper than 20."""
    if max_depth is None:
        max_depth = 20
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(X, y, depth):
        leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
        if len(set(y)) == 1 or depth == max_depth:
            return leaf
        splits = [
            (j, t)
            for j, x in enumerate(X.T)
            for t in _midpoints(x)
            if min_samples_leaf <= np.sum(x <= t) <= len(y) - min_samples_leaf
        ]
        if not splits:
            return leaf
        j, t = min(splits, key=lambda s: _parts(impurity, X[:, s[0]] <= s[1], y))
        left = X[:, j] <= t
        return {
            "feature": j,
            "threshold": float(t),
            "left": grow(X[left], y[left], depth + 1),
            "right": grow(X[~left], y[~left], depth + 1),
        }

    return grow(X, y, 0)


def cart_predict__single_precision(tree, X):
    """Wrong when a value lies just above a threshold."""
    X = X.astype(np.float32)
    return np.array([_walk(tree, row) for row in X])


def cart_predict__first_sets_dtype(tree, X):
    """Wrong when the first row reaches an integer leaf and another a fractional one."""
    out = [_walk(tree, row) for row in X]
    return np.array(out, dtype=type(out[0]))


def prune__merges_unreached(tree, X, y):
    """Wrong when a node that no row reaches has two equal leaves."""

    def cut(node, X, y):
        if (
            isinstance(node, dict)
            and not isinstance(node["left"], dict)
            and node["left"] == node["right"]
            and len(y) == 0
        ):
            return node["left"]
        if not isinstance(node, dict) or len(y) == 0:
            return node
        left = X[:, node["feature"]] <= node["threshold"]
        new = {
            **node,
            "left": cut(node["left"], X[left], y[left]),
            "right": cut(node["right"], X[~left], y[~left]),
        }
        errors = sum(_walk(new, row) != label for row, label in zip(X, y))
        leaf = _mode(y)
        return leaf if np.sum(y != leaf) <= errors else new

    return cut(tree, X, y)


def prune__one_side_promoted(tree, X, y):
    """Wrong when all rows at a node that should stay go the same way."""

    def cut(node, X, y):
        if not isinstance(node, dict) or len(y) == 0:
            return node
        left = X[:, node["feature"]] <= node["threshold"]
        new = {
            **node,
            "left": cut(node["left"], X[left], y[left]),
            "right": cut(node["right"], X[~left], y[~left]),
        }
        side = new["left"] if left.all() else new["right"]
        if (left.all() or not left.any()) and isinstance(side, dict):
            return side
        errors = sum(_walk(new, row) != label for row, label in zip(X, y))
        leaf = _mode(y)
        return leaf if np.sum(y != leaf) <= errors else new

    return cut(tree, X, y)
