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


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def _leaf(tree, row):
    while isinstance(tree, dict):
        tree = tree["left" if row[tree["feature"]] <= tree["threshold"] else "right"]
    return tree


def fit_cart__none_is_thirty_two(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when an unlimited tree is deeper than 32."""
    if max_depth is None:
        max_depth = 32
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(X, y, depth):
        leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
        if len(set(y)) == 1 or depth == max_depth:
            return leaf
        options = []
        for j, x in enumerate(X.T):
            values = np.unique(x).astype(float)
            for t in (values[1:] + values[:-1]) / 2:
                if min(np.sum(x <= t), np.sum(x > t)) >= min_samples_leaf:
                    options.append((_after(x <= t, y, impurity), j, float(t)))
        if not options:
            return leaf
        _, j, t = min(options)
        left, right = (grow(X[m], y[m], depth + 1) for m in (X[:, j] <= t, X[:, j] > t))
        return {"feature": j, "threshold": t, "left": left, "right": right}

    return grow(X, y, 0)


def fit_cart__feature_gap(X, y, criterion, max_depth, min_samples_leaf):
    """Wrong when neighbouring values are less than 1e-7 apart."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(X, y, depth):
        leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
        if len(set(y)) == 1 or depth == max_depth:
            return leaf
        options = []
        for j, x in enumerate(X.T):
            values = np.unique(x).astype(float)
            for t in ((values[1:] + values[:-1]) / 2)[np.diff(values) > 1e-7]:
                if min(np.sum(x <= t), np.sum(x > t)) >= min_samples_leaf:
                    options.append((_after(x <= t, y, impurity), j, float(t)))
        if not options:
            return leaf
        _, j, t = min(options)
        left, right = (grow(X[m], y[m], depth + 1) for m in (X[:, j] <= t, X[:, j] > t))
        return {"feature": j, "threshold": t, "left": left, "right": right}

    return grow(X, y, 0)


def cart_predict__first_type(tree, X):
    """Wrong when the first row reaches an integer leaf and another a fraction."""
    out = [_leaf(tree, row) for row in X]
    return np.array(out, dtype=type(out[0]))


def cart_predict__single_precision(tree, X):
    """Wrong when a value is barely above a threshold."""
    return np.array([_leaf(tree, row) for row in X.astype(np.float32)])


def prune__twins_merged(tree, X, y):
    """Wrong when a node that no row reaches has two equal leaves."""

    def cut(node, X, y):
        if isinstance(node, dict) and len(y) == 0 and node["left"] == node["right"]:
            return node["left"]
        if not isinstance(node, dict) or len(y) == 0:
            return node
        m = X[:, node["feature"]] <= node["threshold"]
        new = {
            **node,
            "left": cut(node["left"], X[m], y[m]),
            "right": cut(node["right"], X[~m], y[~m]),
        }
        errors = sum(_leaf(new, row) != label for row, label in zip(X, y))
        return _mode(y) if np.sum(y != _mode(y)) <= errors else new

    return cut(tree, X, y)


def prune__one_row_kept(tree, X, y):
    """Wrong when a single row reaches a node."""

    def cut(node, X, y):
        if not isinstance(node, dict) or len(y) < 2:
            return node
        m = X[:, node["feature"]] <= node["threshold"]
        new = {
            **node,
            "left": cut(node["left"], X[m], y[m]),
            "right": cut(node["right"], X[~m], y[~m]),
        }
        errors = sum(_leaf(new, row) != label for row, label in zip(X, y))
        return _mode(y) if np.sum(y != _mode(y)) <= errors else new

    return cut(tree, X, y)
