"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _h(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p)))


def _g(y):
    p = np.unique(y, return_counts=True)[1] / max(len(y), 1)
    return float(1 - np.sum(p**2))


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def _one(node, row):
    while isinstance(node, dict):
        node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
    return node


def fit_cart__deviation(X, y, criterion, max_depth, min_samples_leaf):
    """Uses the deviation as impurity."""
    impurity = {"gini": _g, "entropy": _h, "squared_error": np.std}[criterion]
    leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
    if len(set(y)) == 1 or max_depth == 0:
        return leaf
    splits = []
    for j in range(X.shape[1]):
        v = np.unique(X[:, j])
        for t in (v[:-1] + v[1:]) / 2:
            m = X[:, j] <= t
            if min(m.sum(), (~m).sum()) >= min_samples_leaf:
                splits.append((m.sum() * impurity(y[m]) + (~m).sum() * impurity(y[~m]), j, t))
    if not splits:
        return leaf
    _, j, t = min(splits)
    m = X[:, j] <= t
    rest = (criterion, None if max_depth is None else max_depth - 1, min_samples_leaf)
    return {
        "feature": j,
        "threshold": float(t),
        "left": fit_cart__deviation(X[m], y[m], *rest),
        "right": fit_cart__deviation(X[~m], y[~m], *rest),
    }


def fit_cart__left_size_only(X, y, criterion, max_depth, min_samples_leaf):
    """Checks the leaf size only on the left."""
    impurity = {"gini": _g, "entropy": _h, "squared_error": np.var}[criterion]
    leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
    if len(set(y)) == 1 or max_depth == 0:
        return leaf
    splits = []
    for j in range(X.shape[1]):
        v = np.unique(X[:, j])
        for t in (v[:-1] + v[1:]) / 2:
            m = X[:, j] <= t
            if m.sum() >= min_samples_leaf:
                splits.append((m.sum() * impurity(y[m]) + (~m).sum() * impurity(y[~m]), j, t))
    if not splits:
        return leaf
    _, j, t = min(splits)
    m = X[:, j] <= t
    rest = (criterion, None if max_depth is None else max_depth - 1, min_samples_leaf)
    return {
        "feature": j,
        "threshold": float(t),
        "left": fit_cart__left_size_only(X[m], y[m], *rest),
        "right": fit_cart__left_size_only(X[~m], y[~m], *rest),
    }


def fit_cart__allclose_targets(X, y, criterion, max_depth, min_samples_leaf):
    """Takes nearly equal targets for equal."""
    impurity = {"gini": _g, "entropy": _h, "squared_error": np.var}[criterion]
    leaf = float(y.mean()) if criterion == "squared_error" else _mode(y)
    if (
        np.allclose(y, y[0]) if criterion == "squared_error" else len(set(y)) == 1
    ) or max_depth == 0:
        return leaf
    splits = []
    for j in range(X.shape[1]):
        v = np.unique(X[:, j])
        for t in (v[:-1] + v[1:]) / 2:
            m = X[:, j] <= t
            if min(m.sum(), (~m).sum()) >= min_samples_leaf:
                splits.append((m.sum() * impurity(y[m]) + (~m).sum() * impurity(y[~m]), j, t))
    if not splits:
        return leaf
    _, j, t = min(splits)
    m = X[:, j] <= t
    rest = (criterion, None if max_depth is None else max_depth - 1, min_samples_leaf)
    return {
        "feature": j,
        "threshold": float(t),
        "left": fit_cart__allclose_targets(X[m], y[m], *rest),
        "right": fit_cart__allclose_targets(X[~m], y[~m], *rest),
    }


def cart_predict__strict(tree, X):
    """Sends equal values right."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["left" if row[node["feature"]] < node["threshold"] else "right"]
        out.append(node)
    return np.array(out)


def cart_predict__root_feature(tree, X):
    """Always reads the feature of the root."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["left" if row[tree["feature"]] <= node["threshold"] else "right"]
        out.append(node)
    return np.array(out)


def cart_predict__dtype_of_first(tree, X):
    """Takes the dtype from the first prediction."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
        out.append(node)
    return np.array(out, dtype=np.array(out[0]).dtype)


def prune__strictly_better(tree, X, y):
    """Prunes only when strictly better."""
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    m = X[:, tree["feature"]] <= tree["threshold"]
    node = dict(
        tree,
        left=prune__strictly_better(tree["left"], X[m], y[m]),
        right=prune__strictly_better(tree["right"], X[~m], y[~m]),
    )
    errors = sum(_one(node, row) != label for row, label in zip(X, y))
    return _mode(y) if np.sum(y != _mode(y)) < errors else node


def prune__unpruned_errors(tree, X, y):
    """Counts the errors of the unpruned children."""
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    m = X[:, tree["feature"]] <= tree["threshold"]
    node = dict(
        tree,
        left=prune__unpruned_errors(tree["left"], X[m], y[m]),
        right=prune__unpruned_errors(tree["right"], X[~m], y[~m]),
    )
    errors = sum(_one(tree, row) != label for row, label in zip(X, y))
    return _mode(y) if np.sum(y != _mode(y)) <= errors else node


def prune__boundary_right(tree, X, y):
    """Passes rows on the threshold to the right child."""
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    m = X[:, tree["feature"]] < tree["threshold"]
    node = dict(
        tree,
        left=prune__boundary_right(tree["left"], X[m], y[m]),
        right=prune__boundary_right(tree["right"], X[~m], y[~m]),
    )
    errors = sum(_one(node, row) != label for row, label in zip(X, y))
    return _mode(y) if np.sum(y != _mode(y)) <= errors else node
