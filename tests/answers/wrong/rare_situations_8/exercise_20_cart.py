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


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[np.argmax(counts)].item()


def _leaf(tree, row):
    while isinstance(tree, dict):
        tree = tree["left" if row[tree["feature"]] <= tree["threshold"] else "right"]
    return tree


def fit_cart__needs_gain(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when no allowed split gains anything."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]
    splits = []
    if max_depth != 0 and len(set(y)) > 1:
        for j in range(X.shape[1]):
            values = np.unique(X[:, j])
            for t in (values[:-1] + values[1:]) / 2:
                left = X[:, j] <= t
                if min(left.sum(), (~left).sum()) >= min_samples_leaf:
                    splits.append((_after(left, y, impurity), j, float(t)))
    if not splits or min(splits)[0] >= impurity(y):
        return float(y.mean()) if criterion == "squared_error" else _majority(y)
    _, j, t = min(splits)
    left = X[:, j] <= t
    depth = None if max_depth is None else max_depth - 1
    return {
        "feature": j,
        "threshold": t,
        "left": fit_cart__needs_gain(X[left], y[left], criterion, depth, min_samples_leaf),
        "right": fit_cart__needs_gain(X[~left], y[~left], criterion, depth, min_samples_leaf),
    }


def fit_cart__zero_impurity(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when equal fractional targets get a variance just above 0 by rounding."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]
    splits = []
    if max_depth != 0 and impurity(y) > 0:
        for j in range(X.shape[1]):
            values = np.unique(X[:, j])
            for t in (values[:-1] + values[1:]) / 2:
                left = X[:, j] <= t
                if min(left.sum(), (~left).sum()) >= min_samples_leaf:
                    splits.append((_after(left, y, impurity), j, float(t)))
    if not splits:
        return float(y.mean()) if criterion == "squared_error" else _majority(y)
    _, j, t = min(splits)
    left = X[:, j] <= t
    depth = None if max_depth is None else max_depth - 1
    return {
        "feature": j,
        "threshold": t,
        "left": fit_cart__zero_impurity(X[left], y[left], criterion, depth, min_samples_leaf),
        "right": fit_cart__zero_impurity(X[~left], y[~left], criterion, depth, min_samples_leaf),
    }


def cart_predict__vectorized(tree, X):
    """Wrong when the first row reaches an integer leaf and a later one a fractional leaf."""
    return np.vectorize(lambda i: _leaf(tree, X[i]))(np.arange(len(X)))


def cart_predict__single_precision(tree, X):
    """Wrong when a value is above the threshold by less than float32 can tell."""
    X = X.astype(np.float32)
    return np.array([_leaf(tree, row) for row in X])


def prune__unreached_node(tree, X, y):
    """Wrong when no row reaches a decision node."""
    if not isinstance(tree, dict):
        return tree
    left = X[:, tree["feature"]] <= tree["threshold"]
    node = dict(tree)
    node["left"] = prune__unreached_node(tree["left"], X[left], y[left])
    node["right"] = prune__unreached_node(tree["right"], X[~left], y[~left])
    errors = sum(_leaf(node, row) != label for row, label in zip(X, y))
    label = _majority(y)
    return label if np.sum(y != label) <= errors else node


def prune__twin_leaves(tree, X, y):
    """Wrong when both leaves of a node agree on a label that is not the rows' majority."""
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    left = X[:, tree["feature"]] <= tree["threshold"]
    if not isinstance(tree["left"], dict) and tree["left"] == tree["right"]:
        return tree["left"]
    node = dict(tree)
    node["left"] = prune__twin_leaves(tree["left"], X[left], y[left])
    node["right"] = prune__twin_leaves(tree["right"], X[~left], y[~left])
    errors = sum(_leaf(node, row) != label for row, label in zip(X, y))
    label = _majority(y)
    return label if np.sum(y != label) <= errors else node
