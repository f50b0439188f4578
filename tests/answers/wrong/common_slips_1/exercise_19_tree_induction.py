"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _ratio(a, b):
    return a / b if b else 0.0


def _entropy(y):
    p = _shares(y)
    return -p @ np.log2(p)


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()]


def _merit(a, y, measure, after=_after):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - after(a, y, impurity)
    return _ratio(gain, _entropy(a)) if measure == "gain_ratio" else gain


def _id3(X, y, measure, bug, root=None):
    root = root or (X, y)
    columns = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not columns:
        return y[0] if bug == "first_label" else _majority(y)
    rows, labels = root if bug == "global_scores" else (X, y)
    scores = [_merit(rows[:, j], labels, measure) for j in columns]
    if bug == "stops_at_zero_gain" and max(scores) < 1e-12:
        return _majority(y)
    j = columns[np.argmax(scores)]
    rest = np.delete(X, j, axis=1) if bug == "shifted_columns" else X
    branches = {}
    for v in np.unique(X[:, j]):
        m = X[:, j] == v
        branches[str(v) if bug == "string_keys" else v] = _id3(rest[m], y[m], measure, bug, root)
    default = _majority(root[1] if bug == "root_default" else y)
    return {"attribute": j, "branches": branches, "default": default}


def _follow(tree, row, bug):
    node = tree
    while isinstance(node, dict):
        value = row[node["attribute"]]
        child = node["branches"].get(str(value) if bug == "string_lookup" else value)
        if child is None and bug == "first_branch":
            child = next(iter(node["branches"].values()))
        if child is None or (bug == "falsy_leaf" and not child):
            return (tree if bug == "root_default" else node)["default"]
        if bug == "one_level" and isinstance(child, dict):
            return child["default"]
        node = child
    return node


def fit_id3__shifted_columns(X, y, measure):
    """Deletes used columns, which shifts the indices."""
    return _id3(X, y, measure, "shifted_columns")


def fit_id3__stops_at_zero_gain(X, y, measure):
    """Makes a leaf when the gain is zero."""
    return _id3(X, y, measure, "stops_at_zero_gain")


def fit_id3__global_scores(X, y, measure):
    """Scores the columns on all training rows."""
    return _id3(X, y, measure, "global_scores")


def fit_id3__root_default(X, y, measure):
    """Gives every node the default of the root."""
    return _id3(X, y, measure, "root_default")


def fit_id3__first_label(X, y, measure):
    """Labels a mixed leaf by its first row."""
    return _id3(X, y, measure, "first_label")


def fit_id3__string_keys(X, y, measure):
    """Turns the branch values into strings."""
    return _id3(X, y, measure, "string_keys")


def tree_predict__root_default(tree, X):
    """Falls back on the default of the root."""
    return np.array([_follow(tree, row, "root_default") for row in X])


def tree_predict__first_branch(tree, X):
    """Sends unseen values down the first branch."""
    return np.array([_follow(tree, row, "first_branch") for row in X])


def tree_predict__one_level(tree, X):
    """Follows only the first test."""
    return np.array([_follow(tree, row, "one_level") for row in X])


def tree_predict__falsy_leaf(tree, X):
    """Takes a leaf labelled 0 for a missing branch."""
    return np.array([_follow(tree, row, "falsy_leaf") for row in X])


def tree_predict__string_lookup(tree, X):
    """Looks integer values up as strings."""
    return np.array([_follow(tree, row, "string_lookup") for row in X])


def tree_predict__truncated_labels(tree, X):
    """Cuts labels to the length of the first."""
    labels = [_follow(tree, row, None) for row in X]
    return np.array(labels, dtype=np.array(labels[0]).dtype)
