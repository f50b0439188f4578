"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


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


def _merit(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after_split(attribute, y, impurity)
    return _ratio(gain, _entropy(attribute)) if measure == "gain_ratio" else gain


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def fit_id3__merges_equal_leaves(X, y, measure):
    """Wrong when all the branches of a node end in the same label."""

    def grow(X, y):
        candidates = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
        if len(set(y)) == 1 or not candidates:
            return _majority(y)
        best = max(candidates, key=lambda j: _merit(X[:, j], y, measure))
        column = X[:, best]
        branches = {v: grow(X[column == v], y[column == v]) for v in np.unique(column).tolist()}
        children = list(branches.values())
        if not isinstance(children[0], dict) and children.count(children[0]) == len(children):
            return children[0]
        return {"attribute": best, "branches": branches, "default": _majority(y)}

    return grow(X, y)


def fit_id3__first_label_at_dead_end(X, y, measure):
    """Wrong when equal rows disagree and the first is in the minority."""

    def grow(X, y):
        candidates = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
        if len(set(y)) == 1 or not candidates:
            return y[0].item()
        best = max(candidates, key=lambda j: _merit(X[:, j], y, measure))
        column = X[:, best]
        branches = {v: grow(X[column == v], y[column == v]) for v in np.unique(column).tolist()}
        return {"attribute": best, "branches": branches, "default": _majority(y)}

    return grow(X, y)


def tree_predict__falsy_leaf(tree, X):
    """Wrong when a leaf is the label 0 and the default is not."""

    def walk(node, row):
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        return node

    return np.array([walk(tree, row) for row in X])


def tree_predict__width_of_first_label(tree, X):
    """Wrong when a later string label is longer than the first row's."""

    def walk(node, row):
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], node["default"])
        return node

    return np.apply_along_axis(lambda row: walk(tree, row), 1, X)
