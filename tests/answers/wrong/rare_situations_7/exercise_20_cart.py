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


def _majority(y):
    return Counter(np.asarray(y).tolist()).most_common(1)[0][0]


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def _leaf(tree, row):
    while isinstance(tree, dict):
        tree = tree["left" if row[tree["feature"]] <= tree["threshold"] else "right"]
    return tree


def fit_cart__finite_infinity(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when the targets are so large that every variance exceeds 1e9."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]
    leaf = float(y.mean()) if criterion == "squared_error" else _majority(y)
    if len(set(y)) == 1 or max_depth == 0:
        return leaf
    best, lowest = None, 1e9
    for j in range(X.shape[1]):
        for t in _midpoints(X[:, j]):
            left = X[:, j] <= t
            if min(left.sum(), (~left).sum()) >= min_samples_leaf:
                score = _after(left, y, impurity)
                if score < lowest:
                    best, lowest = (j, float(t), left), score
    if best is None:
        return leaf
    j, t, left = best
    rest = criterion, None if max_depth is None else max_depth - 1, min_samples_leaf
    return {
        "feature": j,
        "threshold": t,
        "left": fit_cart__finite_infinity(X[left], y[left], *rest),
        "right": fit_cart__finite_infinity(X[~left], y[~left], *rest),
    }


def fit_cart__close_targets_are_equal(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when numeric targets differ little relative to their level."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]
    leaf = float(y.mean()) if criterion == "squared_error" else _majority(y)
    pure = np.allclose(y, y[0]) if criterion == "squared_error" else len(set(y)) == 1
    if pure or max_depth == 0:
        return leaf
    best, lowest = None, np.inf
    for j in range(X.shape[1]):
        for t in _midpoints(X[:, j]):
            left = X[:, j] <= t
            if min(left.sum(), (~left).sum()) >= min_samples_leaf:
                score = _after(left, y, impurity)
                if score < lowest:
                    best, lowest = (j, float(t), left), score
    if best is None:
        return leaf
    j, t, left = best
    rest = criterion, None if max_depth is None else max_depth - 1, min_samples_leaf
    return {
        "feature": j,
        "threshold": t,
        "left": fit_cart__close_targets_are_equal(X[left], y[left], *rest),
        "right": fit_cart__close_targets_are_equal(X[~left], y[~left], *rest),
    }


def cart_predict__single_precision(tree, X):
    """Wrong when a value lies on or just beside a threshold."""
    X = X.astype(np.float32).astype(float)
    return np.array([_leaf(tree, row) for row in X])


def cart_predict__type_of_first_leaf(tree, X):
    """Wrong when the first row reaches an integer leaf and a later one a fraction."""
    labels = [_leaf(tree, row) for row in X]
    return np.array(labels, dtype=type(labels[0]))


def prune__one_sided_node_stays(tree, X, y):
    """Wrong when all the rows at a node go the same way."""
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    left = X[:, tree["feature"]] <= tree["threshold"]
    node = {
        **tree,
        "left": prune__one_sided_node_stays(tree["left"], X[left], y[left]),
        "right": prune__one_sided_node_stays(tree["right"], X[~left], y[~left]),
    }
    if left.all() or not left.any():
        return node
    errors = sum(_leaf(node, row) != label for row, label in zip(X, y.tolist()))
    majority = _majority(y)
    return majority if np.sum(y != majority) <= errors else node


def prune__merge_twin_leaves(tree, X, y):
    """Wrong when both children end as one label and the majority is another."""
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    left = X[:, tree["feature"]] <= tree["threshold"]
    node = {
        **tree,
        "left": prune__merge_twin_leaves(tree["left"], X[left], y[left]),
        "right": prune__merge_twin_leaves(tree["right"], X[~left], y[~left]),
    }
    if not isinstance(node["left"], dict) and node["left"] == node["right"]:
        return node["left"]
    errors = sum(_leaf(node, row) != label for row, label in zip(X, y.tolist()))
    majority = _majority(y)
    return majority if np.sum(y != majority) <= errors else node
