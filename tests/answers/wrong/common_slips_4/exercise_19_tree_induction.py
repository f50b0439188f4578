"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _g(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - np.sum(p**2))


def _after(a, y, impurity):
    return float(sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a)))


def _score(a, y, measure):
    impurity = _g if measure == "gini" else _h
    gain = impurity(y) - _after(a, y, impurity)
    if measure == "gain_ratio":
        return gain / _h(a) if _h(a) else 0.0
    return gain


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def fit_id3__stops_at_zero_gain(X, y, measure):
    """Stops at zero gain."""

    def grow(A, t):
        cols = [j for j in range(A.shape[1]) if len(set(A[:, j])) > 1]
        if len(set(t)) == 1 or not cols:
            return _mode(t)
        j = max(cols, key=lambda c: _score(A[:, c], t, measure))
        if _score(A[:, j], t, measure) < 1e-12:
            return _mode(t)
        branches = {v: grow(A[A[:, j] == v], t[A[:, j] == v]) for v in np.unique(A[:, j]).tolist()}
        return {"attribute": j, "branches": branches, "default": _mode(t)}

    return grow(X, np.asarray(y))


def fit_id3__uses_root_majority_as_every_default(X, y, measure):
    """Uses the root majority as every default."""

    def grow(A, t):
        cols = [j for j in range(A.shape[1]) if len(set(A[:, j])) > 1]
        if len(set(t)) == 1 or not cols:
            return _mode(t)
        j = max(cols, key=lambda c: _score(A[:, c], t, measure))
        branches = {v: grow(A[A[:, j] == v], t[A[:, j] == v]) for v in np.unique(A[:, j]).tolist()}
        return {"attribute": j, "branches": branches, "default": _mode(y)}

    return grow(X, np.asarray(y))


def fit_id3__takes_first_label_when_no_candidate_is_left(X, y, measure):
    """Takes the first label when no candidate is left."""

    def grow(A, t):
        cols = [j for j in range(A.shape[1]) if len(set(A[:, j])) > 1]
        if len(set(t)) == 1 or not cols:
            return t[0]
        j = max(cols, key=lambda c: _score(A[:, c], t, measure))
        branches = {v: grow(A[A[:, j] == v], t[A[:, j] == v]) for v in np.unique(A[:, j]).tolist()}
        return {"attribute": j, "branches": branches, "default": _mode(t)}

    return grow(X, np.asarray(y))


def tree_predict__falls_back_on_root_default(tree, X):
    """Falls back on the root default."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], tree["default"])
        out.append(node)
    return np.array(out)


def tree_predict__takes_first_branch_for_unseen_values(tree, X):
    """Takes the first branch for unseen values."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(
                row[node["attribute"]], next(iter(node["branches"].values()))
            )
        out.append(node)
    return np.array(out)


def tree_predict__treats_leaf_of_zero_as_missing_branch(tree, X):
    """Treats a leaf of zero as a missing branch."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        out.append(node)
    return np.array(out)
