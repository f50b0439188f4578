"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after_split(attribute, y, impurity):
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return sum(len(part) * impurity(part) for part in parts) / len(y)


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def _leaf(tree, row):
    while isinstance(tree, dict):
        tree = tree["left" if row[tree["feature"]] <= tree["threshold"] else "right"]
    return tree


def fit_cart__unlimited_is_thirty(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when an unlimited tree is more than 30 levels deep."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(X, y, depth):
        leaf = float(y.mean()) if criterion == "squared_error" else _majority(y)
        if len(set(y)) == 1 or depth == (30 if max_depth is None else max_depth):
            return leaf
        splits = []
        for j, column in enumerate(X.T):
            for t in _midpoints(column):
                left = column <= t
                if min(left.sum(), (~left).sum()) >= min_samples_leaf:
                    splits.append((_after_split(left, y, impurity), j, float(t)))
        if not splits:
            return leaf
        _, j, t = min(splits)
        left = X[:, j] <= t
        return {
            "feature": j,
            "threshold": t,
            "left": grow(X[left], y[left], depth + 1),
            "right": grow(X[~left], y[~left], depth + 1),
        }

    return grow(X, y, 0)


def fit_cart__pure_by_variance(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when equal float targets get a variance just above 0 from rounding."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(X, y, depth):
        leaf = float(y.mean()) if criterion == "squared_error" else _majority(y)
        if impurity(y) == 0 or depth == max_depth:
            return leaf
        splits = []
        for j, column in enumerate(X.T):
            for t in _midpoints(column):
                left = column <= t
                if min(left.sum(), (~left).sum()) >= min_samples_leaf:
                    splits.append((_after_split(left, y, impurity), j, float(t)))
        if not splits:
            return leaf
        _, j, t = min(splits)
        left = X[:, j] <= t
        return {
            "feature": j,
            "threshold": t,
            "left": grow(X[left], y[left], depth + 1),
            "right": grow(X[~left], y[~left], depth + 1),
        }

    return grow(X, y, 0)


def cart_predict__type_of_first_leaf(tree, X):
    """Wrong when the first row reaches an integer leaf and another a fractional one."""
    return np.vectorize(lambda i: _leaf(tree, X[i]))(np.arange(len(X)))


def cart_predict__tolerant_threshold(tree, X):
    """Wrong when a value lies only just above a threshold."""

    def walk(node, row):
        while isinstance(node, dict):
            value, t = row[node["feature"]], node["threshold"]
            node = node["left" if value < t or np.isclose(value, t) else "right"]
        return node

    return np.array([walk(tree, row) for row in X])


def prune__perfect_nodes_stay(tree, X, y):
    """Wrong when a node makes no error and all its rows share a label."""

    def visit(node, X, y):
        if not isinstance(node, dict) or len(y) == 0:
            return node
        left = X[:, node["feature"]] <= node["threshold"]
        node = {
            **node,
            "left": visit(node["left"], X[left], y[left]),
            "right": visit(node["right"], X[~left], y[~left]),
        }
        errors = sum(_leaf(node, row) != label for row, label in zip(X, y))
        if errors == 0:
            return node
        majority = _majority(y)
        return majority if np.sum(y != majority) <= errors else node

    return visit(tree, X, y)


def prune__twin_leaves_merge(tree, X, y):
    """Wrong when two sibling leaves agree but the rows prefer another label."""

    def visit(node, X, y):
        if not isinstance(node, dict) or len(y) == 0:
            return node
        if not isinstance(node["left"], dict) and node["left"] == node["right"]:
            return node["left"]
        left = X[:, node["feature"]] <= node["threshold"]
        node = {
            **node,
            "left": visit(node["left"], X[left], y[left]),
            "right": visit(node["right"], X[~left], y[~left]),
        }
        errors = sum(_leaf(node, row) != label for row, label in zip(X, y))
        majority = _majority(y)
        return majority if np.sum(y != majority) <= errors else node

    return visit(tree, X, y)
