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


def _weighted(attribute, y, impurity):
    return sum(np.mean(attribute == v) * impurity(y[attribute == v]) for v in np.unique(attribute))


def _merit(attribute, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _weighted(attribute, y, impurity)
    return _ratio(gain, _entropy(attribute)) if measure == "gain_ratio" else gain


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def fit_id3__first_label_leaf(X, y, measure):
    """Wrong when identical rows disagree and the first is in the minority."""
    columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not columns:
        return y[0].item()
    j = max(columns, key=lambda j: _merit(X[:, j], y, measure))
    branches = {}
    for value in np.unique(X[:, j]).tolist():
        rows = X[:, j] == value
        branches[value] = fit_id3__first_label_leaf(X[rows], y[rows], measure)
    return {"attribute": j, "branches": branches, "default": _majority(y)}


def fit_id3__merges_equal_leaves(X, y, measure):
    """Wrong when all branches of a node are the same leaf."""
    columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not columns:
        return _majority(y)
    j = max(columns, key=lambda j: _merit(X[:, j], y, measure))
    branches = {}
    for value in np.unique(X[:, j]).tolist():
        rows = X[:, j] == value
        branches[value] = fit_id3__merges_equal_leaves(X[rows], y[rows], measure)
    if all(child == _majority(y) for child in branches.values()):
        return _majority(y)
    return {"attribute": j, "branches": branches, "default": _majority(y)}


def tree_predict__falsy_leaf(tree, X):
    """Wrong when a leaf is the label 0 and the default is another."""
    labels = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        labels.append(node)
    return np.array(labels)


def tree_predict__carries_on_in_default(tree, X):
    """Wrong when an unseen value meets a default that is also a branch value."""
    labels = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            value = row[node["attribute"]]
            if value not in node["branches"]:
                value = node["default"]
            node = node["branches"].get(value, value)
        labels.append(node)
    return np.array(labels)
