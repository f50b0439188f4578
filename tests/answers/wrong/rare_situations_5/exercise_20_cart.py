"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -np.sum(p * np.log2(p))


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _weighted(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def _walk(tree, row):
    while isinstance(tree, dict):
        tree = tree["left"] if row[tree["feature"]] <= tree["threshold"] else tree["right"]
    return tree


def fit_cart__pure_by_tolerance(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when numeric targets differ by very little."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]
    leaf = float(y.mean()) if criterion == "squared_error" else _majority(y)
    if impurity(y) < 1e-10 or max_depth == 0:
        return leaf
    best, lowest = None, np.inf
    for j, x in enumerate(X.T):
        for t in _midpoints(x):
            if min(np.sum(x <= t), np.sum(x > t)) >= min_samples_leaf:
                cost = _weighted(x <= t, y, impurity)
                if cost < lowest:
                    best, lowest = (j, float(t)), cost
    if best is None:
        return leaf
    j, t = best
    rows = X[:, j] <= t
    depth = None if max_depth is None else max_depth - 1
    left = fit_cart__pure_by_tolerance(X[rows], y[rows], criterion, depth, min_samples_leaf)
    right = fit_cart__pure_by_tolerance(X[~rows], y[~rows], criterion, depth, min_samples_leaf)
    return {"feature": j, "threshold": t, "left": left, "right": right}


def fit_cart__none_is_thirty_two(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when there is no depth limit and the tree is deeper than 32."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]
    leaf = float(y.mean()) if criterion == "squared_error" else _majority(y)
    if len(set(y)) == 1 or max_depth == 0:
        return leaf
    best, lowest = None, np.inf
    for j, x in enumerate(X.T):
        for t in _midpoints(x):
            if min(np.sum(x <= t), np.sum(x > t)) >= min_samples_leaf:
                cost = _weighted(x <= t, y, impurity)
                if cost < lowest:
                    best, lowest = (j, float(t)), cost
    if best is None:
        return leaf
    j, t = best
    rows = X[:, j] <= t
    depth = 31 if max_depth is None else max_depth - 1
    left = fit_cart__none_is_thirty_two(X[rows], y[rows], criterion, depth, min_samples_leaf)
    right = fit_cart__none_is_thirty_two(X[~rows], y[~rows], criterion, depth, min_samples_leaf)
    return {"feature": j, "threshold": t, "left": left, "right": right}


def cart_predict__vectorized_first_type(tree, X):
    """Wrong when the first row's leaf is an integer and a later one a fraction."""
    return np.apply_along_axis(lambda row: _walk(tree, row), 1, X)


def cart_predict__float32_rows(tree, X):
    """Wrong when a value is above the threshold by less than float32 resolves."""
    return np.array([_walk(tree, row) for row in X.astype(np.float32).astype(float)])


def prune__needs_both_sides(tree, X, y):
    """Wrong when all rows that reach a node go the same way."""
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    rows = X[:, tree["feature"]] <= tree["threshold"]
    if rows.all() or not rows.any():
        return tree
    node = dict(tree)
    node["left"] = prune__needs_both_sides(tree["left"], X[rows], y[rows])
    node["right"] = prune__needs_both_sides(tree["right"], X[~rows], y[~rows])
    errors = sum(_walk(node, row) != label for row, label in zip(X, y))
    leaf = _majority(y)
    return leaf if np.sum(y != leaf) <= errors else node


def prune__merges_twins_first(tree, X, y):
    """Wrong when both children are the same leaf, and not the rows' majority."""
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    rows = X[:, tree["feature"]] <= tree["threshold"]
    node = dict(tree)
    node["left"] = prune__merges_twins_first(tree["left"], X[rows], y[rows])
    node["right"] = prune__merges_twins_first(tree["right"], X[~rows], y[~rows])
    if not isinstance(node["left"], dict) and node["left"] == node["right"]:
        return node["left"]
    errors = sum(_walk(node, row) != label for row, label in zip(X, y))
    leaf = _majority(y)
    return leaf if np.sum(y != leaf) <= errors else node
