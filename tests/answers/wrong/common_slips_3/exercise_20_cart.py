"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return float(-np.sum(p * np.log2(p)))


def _gini(y):
    return float(1 - np.sum(_shares(y) ** 2))


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def _walk(node, row):
    while isinstance(node, dict):
        node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
    return node


def fit_cart__deviation(X, y, criterion, max_depth, min_samples_leaf):
    """Uses the deviation as regression impurity."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.std}[criterion]

    def grow(A, t, depth):
        leaf = t.mean() if criterion == "squared_error" else _mode(t)
        if len(set(t)) == 1 or depth == max_depth:
            return leaf
        splits = []
        for j, x in enumerate(A.T):
            v = np.unique(x)
            for cut in (v[:-1] + v[1:]) / 2:
                m = x <= cut
                if min(m.sum(), (~m).sum()) >= min_samples_leaf:
                    splits.append((_after(m, t, impurity), j, cut))
        if not splits:
            return leaf
        score, j, cut = min(splits)
        m = A[:, j] <= cut
        return {
            "feature": j,
            "threshold": cut,
            "left": grow(A[m], t[m], depth + 1),
            "right": grow(A[~m], t[~m], depth + 1),
        }

    return grow(X, np.asarray(y), 0)


def fit_cart__leaf_size_on_parent(X, y, criterion, max_depth, min_samples_leaf):
    """Applies the minimum size to the parent."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(A, t, depth):
        leaf = t.mean() if criterion == "squared_error" else _mode(t)
        if len(set(t)) == 1 or depth == max_depth:
            return leaf
        splits = []
        for j, x in enumerate(A.T):
            v = np.unique(x)
            for cut in (v[:-1] + v[1:]) / 2:
                m = x <= cut
                if len(t) >= min_samples_leaf:
                    splits.append((_after(m, t, impurity), j, cut))
        if not splits:
            return leaf
        score, j, cut = min(splits)
        m = A[:, j] <= cut
        return {
            "feature": j,
            "threshold": cut,
            "left": grow(A[m], t[m], depth + 1),
            "right": grow(A[~m], t[~m], depth + 1),
        }

    return grow(X, np.asarray(y), 0)


def fit_cart__close_targets_pure(X, y, criterion, max_depth, min_samples_leaf):
    """Takes nearly equal float targets as equal."""
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": np.var}[criterion]

    def grow(A, t, depth):
        leaf = t.mean() if criterion == "squared_error" else _mode(t)
        if (
            np.allclose(t, t[0]) if t.dtype.kind == "f" else len(set(t)) == 1
        ) or depth == max_depth:
            return leaf
        splits = []
        for j, x in enumerate(A.T):
            v = np.unique(x)
            for cut in (v[:-1] + v[1:]) / 2:
                m = x <= cut
                if min(m.sum(), (~m).sum()) >= min_samples_leaf:
                    splits.append((_after(m, t, impurity), j, cut))
        if not splits:
            return leaf
        score, j, cut = min(splits)
        m = A[:, j] <= cut
        return {
            "feature": j,
            "threshold": cut,
            "left": grow(A[m], t[m], depth + 1),
            "right": grow(A[~m], t[~m], depth + 1),
        }

    return grow(X, np.asarray(y), 0)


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
    """Reads the root's feature at every node."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["left" if row[tree["feature"]] <= node["threshold"] else "right"]
        out.append(node)
    return np.array(out)


def cart_predict__dtype_of_first(tree, X):
    """Takes the result's dtype from the first prediction."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
        out.append(node)
    return np.array(out, dtype=np.array(out[0]).dtype)


def prune__unpruned_errors(tree, X, y):
    """Counts the errors of the unpruned children."""

    def visit(node, A, t):
        if not isinstance(node, dict) or len(t) == 0:
            return node
        m = A[:, node["feature"]] <= node["threshold"]
        new = dict(
            node, left=visit(node["left"], A[m], t[m]), right=visit(node["right"], A[~m], t[~m])
        )
        errors = sum(_walk(node, row) != label for row, label in zip(A, t))
        return _mode(t) if np.sum(t != _mode(t)) <= errors else new

    return visit(tree, X, np.asarray(y))


def prune__keeps_on_tie(tree, X, y):
    """Prunes only on strictly fewer errors."""

    def visit(node, A, t):
        if not isinstance(node, dict) or len(t) == 0:
            return node
        m = A[:, node["feature"]] <= node["threshold"]
        new = dict(
            node, left=visit(node["left"], A[m], t[m]), right=visit(node["right"], A[~m], t[~m])
        )
        errors = sum(_walk(new, row) != label for row, label in zip(A, t))
        return _mode(t) if np.sum(t != _mode(t)) < errors else new

    return visit(tree, X, np.asarray(y))


def prune__boundary_goes_right(tree, X, y):
    """Passes rows on the threshold to the right child."""

    def visit(node, A, t):
        if not isinstance(node, dict) or len(t) == 0:
            return node
        m = A[:, node["feature"]] < node["threshold"]
        new = dict(
            node, left=visit(node["left"], A[m], t[m]), right=visit(node["right"], A[~m], t[~m])
        )
        errors = sum(_walk(new, row) != label for row, label in zip(A, t))
        return _mode(t) if np.sum(t != _mode(t)) <= errors else new

    return visit(tree, X, np.asarray(y))
