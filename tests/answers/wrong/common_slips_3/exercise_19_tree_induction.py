"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return float(a / b) if b else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _gini(y):
    return float(1 - np.sum(_shares(y) ** 2))


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _merit(a, y, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _after(a, y, impurity)
    return _ratio(gain, _entropy(a)) if measure == "gain_ratio" else gain


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def fit_id3__root_default(X, y, measure):
    """Uses the root's majority as every default."""

    def grow(A, t):
        columns = [j for j in range(A.shape[1]) if len(set(A[:, j])) > 1]
        if len(set(t)) == 1 or not columns:
            return _mode(t)
        j = max(columns, key=lambda j: _merit(A[:, j], t, measure))
        branches = {v: grow(A[A[:, j] == v], t[A[:, j] == v]) for v in np.unique(A[:, j])}
        return {"attribute": j, "branches": branches, "default": _mode(y)}

    return grow(X, np.asarray(y))


def fit_id3__scores_all_rows(X, y, measure):
    """Scores the attributes on all rows at every node."""

    def grow(A, t):
        columns = [j for j in range(A.shape[1]) if len(set(A[:, j])) > 1]
        if len(set(t)) == 1 or not columns:
            return _mode(t)
        j = max(columns, key=lambda j: _merit(X[:, j], np.asarray(y), measure))
        branches = {v: grow(A[A[:, j] == v], t[A[:, j] == v]) for v in np.unique(A[:, j])}
        return {"attribute": j, "branches": branches, "default": _mode(t)}

    return grow(X, np.asarray(y))


def fit_id3__first_label_when_stuck(X, y, measure):
    """Takes the first label for an impure leaf."""

    def grow(A, t):
        columns = [j for j in range(A.shape[1]) if len(set(A[:, j])) > 1]
        if len(set(t)) == 1 or not columns:
            return t[0]
        j = max(columns, key=lambda j: _merit(A[:, j], t, measure))
        branches = {v: grow(A[A[:, j] == v], t[A[:, j] == v]) for v in np.unique(A[:, j])}
        return {"attribute": j, "branches": branches, "default": _mode(t)}

    return grow(X, np.asarray(y))


def tree_predict__root_default(tree, X):
    """Falls back on the root's default."""

    def walk(node, row):
        if not isinstance(node, dict):
            return node
        child = node["branches"].get(row[node["attribute"]])
        return tree["default"] if child is None else walk(child, row)

    return np.array([walk(tree, row) for row in X])


def tree_predict__first_branch(tree, X):
    """Follows the first branch for an unseen value."""

    def walk(node, row):
        if not isinstance(node, dict):
            return node
        child = node["branches"].get(row[node["attribute"]], next(iter(node["branches"].values())))
        return node["default"] if child is None else walk(child, row)

    return np.array([walk(tree, row) for row in X])


def tree_predict__falsy_leaf(tree, X):
    """Takes a leaf with label 0 for a missing branch."""

    def walk(node, row):
        if not isinstance(node, dict):
            return node
        child = node["branches"].get(row[node["attribute"]])
        return node["default"] if not child else walk(child, row)

    return np.array([walk(tree, row) for row in X])
