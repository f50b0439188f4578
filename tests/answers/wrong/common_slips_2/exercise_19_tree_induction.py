"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _g(y):
    p = np.unique(y, return_counts=True)[1] / max(len(y), 1)
    return float(1 - np.sum(p**2))


def _score(c, y, measure):
    f = _g if measure == "gini" else _h
    gain = f(y) - sum(np.mean(c == v) * f(y[c == v]) for v in np.unique(c))
    if measure == "gain_ratio":
        return gain / _h(c) if _h(c) > 0 else 0.0
    return gain


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def fit_id3__measure_not_passed(X, y, measure):
    """Uses gain below the root."""
    cols = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not cols:
        return _mode(y)
    j = max(cols, key=lambda j: _score(X[:, j], y, measure))
    c = X[:, j]
    branches = {
        v: fit_id3__measure_not_passed(X[c == v], y[c == v], "gain") for v in np.unique(c).tolist()
    }
    return {"attribute": j, "branches": branches, "default": _mode(y)}


def fit_id3__deletes_column(X, y, measure):
    """Deletes the used column, shifting the indices."""
    cols = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not cols:
        return _mode(y)
    j = max(cols, key=lambda j: _score(X[:, j], y, measure))
    c = X[:, j]
    branches = {
        v: fit_id3__deletes_column(np.delete(X[c == v], j, axis=1), y[c == v], measure)
        for v in np.unique(c).tolist()
    }
    return {"attribute": j, "branches": branches, "default": _mode(y)}


def fit_id3__first_label_leaf(X, y, measure):
    """Gives an inseparable leaf its first label."""
    cols = [j for j in range(X.shape[1]) if len(set(X[:, j])) > 1]
    if len(set(y)) == 1 or not cols:
        return y[0]
    j = max(cols, key=lambda j: _score(X[:, j], y, measure))
    c = X[:, j]
    branches = {
        v: fit_id3__first_label_leaf(X[c == v], y[c == v], measure) for v in np.unique(c).tolist()
    }
    return {"attribute": j, "branches": branches, "default": _mode(y)}


def tree_predict__root_default(tree, X):
    """Falls back on the default of the root."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], tree["default"])
        out.append(node)
    return np.array(out)


def tree_predict__root_column(tree, X):
    """Always reads the column of the root."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[tree["attribute"]], node["default"])
        out.append(node)
    return np.array(out)


def tree_predict__falsy_leaf(tree, X):
    """Takes a leaf labelled 0 for a missing branch."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]]) or node["default"]
        out.append(node)
    return np.array(out)
