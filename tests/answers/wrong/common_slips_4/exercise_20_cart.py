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


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()].item()


def fit_cart__applies_leaf_size_to_parent(X, y, criterion, max_depth, min_samples_leaf):
    """Applies the leaf size to the parent."""
    impurity = {"gini": _g, "entropy": _h, "squared_error": np.var}[criterion]

    def grow(A, t, depth):
        leaf = float(t.mean()) if criterion == "squared_error" else _mode(t)
        if len(set(t)) == 1 or depth == max_depth:
            return leaf
        splits = []
        for j in range(A.shape[1]):
            v = np.unique(A[:, j])
            for cut in (v[:-1] + v[1:]) / 2:
                m = A[:, j] <= cut
                if len(t) >= min_samples_leaf:
                    splits.append((_after(m, t, impurity), j, float(cut)))
        if not splits:
            return leaf
        _, j, cut = min(splits)
        m = A[:, j] <= cut
        return {
            "feature": j,
            "threshold": cut,
            "left": grow(A[m], t[m], depth + 1),
            "right": grow(A[np.logical_not(m)], t[np.logical_not(m)], depth + 1),
        }

    return grow(X, np.asarray(y), 0)


def fit_cart__uses_deviation_as_impurity(X, y, criterion, max_depth, min_samples_leaf):
    """Uses the deviation as impurity."""
    impurity = {"gini": _g, "entropy": _h, "squared_error": np.std}[criterion]

    def grow(A, t, depth):
        leaf = float(t.mean()) if criterion == "squared_error" else _mode(t)
        if len(set(t)) == 1 or depth == max_depth:
            return leaf
        splits = []
        for j in range(A.shape[1]):
            v = np.unique(A[:, j])
            for cut in (v[:-1] + v[1:]) / 2:
                m = A[:, j] <= cut
                if min(m.sum(), len(t) - m.sum()) >= min_samples_leaf:
                    splits.append((_after(m, t, impurity), j, float(cut)))
        if not splits:
            return leaf
        _, j, cut = min(splits)
        m = A[:, j] <= cut
        return {
            "feature": j,
            "threshold": cut,
            "left": grow(A[m], t[m], depth + 1),
            "right": grow(A[np.logical_not(m)], t[np.logical_not(m)], depth + 1),
        }

    return grow(X, np.asarray(y), 0)


def fit_cart__treats_nearly_equal_targets_as_pure(X, y, criterion, max_depth, min_samples_leaf):
    """Treats nearly equal targets as pure."""
    impurity = {"gini": _g, "entropy": _h, "squared_error": np.var}[criterion]

    def grow(A, t, depth):
        leaf = float(t.mean()) if criterion == "squared_error" else _mode(t)
        if (
            np.allclose(t, t[0]) if criterion == "squared_error" else len(set(t)) == 1
        ) or depth == max_depth:
            return leaf
        splits = []
        for j in range(A.shape[1]):
            v = np.unique(A[:, j])
            for cut in (v[:-1] + v[1:]) / 2:
                m = A[:, j] <= cut
                if min(m.sum(), len(t) - m.sum()) >= min_samples_leaf:
                    splits.append((_after(m, t, impurity), j, float(cut)))
        if not splits:
            return leaf
        _, j, cut = min(splits)
        m = A[:, j] <= cut
        return {
            "feature": j,
            "threshold": cut,
            "left": grow(A[m], t[m], depth + 1),
            "right": grow(A[np.logical_not(m)], t[np.logical_not(m)], depth + 1),
        }

    return grow(X, np.asarray(y), 0)


def cart_predict__sends_equality_right(tree, X):
    """Sends equality right."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["left"] if row[node["feature"]] < node["threshold"] else node["right"]
        out.append(node)
    return np.array(out)


def cart_predict__always_reads_root_feature(tree, X):
    """Always reads the root feature."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["left"] if row[tree["feature"]] <= node["threshold"] else node["right"]
        out.append(node)
    return np.array(out)


def cart_predict__takes_dtype_from_first_prediction(tree, X):
    """Takes the dtype from the first prediction."""
    out = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            node = node["left"] if row[node["feature"]] <= node["threshold"] else node["right"]
        out.append(node)
    return np.array(out, dtype=np.array(out[0]).dtype)


def prune__keeps_node_on_equal_errors(tree, X, y):
    """Keeps the node on equal errors."""

    def guess(node, row):
        while isinstance(node, dict):
            node = node["left"] if row[node["feature"]] <= node["threshold"] else node["right"]
        return node

    def visit(node, A, t):
        if not isinstance(node, dict) or len(t) == 0:
            return node
        m = A[:, node["feature"]] <= node["threshold"]
        rest = np.logical_not(m)
        new = dict(
            node, left=visit(node["left"], A[m], t[m]), right=visit(node["right"], A[rest], t[rest])
        )
        errors = sum(guess(new, row) != label for row, label in zip(A, t))
        return _mode(t) if np.sum(t != _mode(t)) < errors else new

    return visit(tree, X, np.asarray(y))


def prune__counts_errors_of_unpruned_children(tree, X, y):
    """Counts errors of the unpruned children."""

    def guess(node, row):
        while isinstance(node, dict):
            node = node["left"] if row[node["feature"]] <= node["threshold"] else node["right"]
        return node

    def visit(node, A, t):
        if not isinstance(node, dict) or len(t) == 0:
            return node
        m = A[:, node["feature"]] <= node["threshold"]
        rest = np.logical_not(m)
        new = dict(
            node, left=visit(node["left"], A[m], t[m]), right=visit(node["right"], A[rest], t[rest])
        )
        errors = sum(guess(node, row) != label for row, label in zip(A, t))
        return _mode(t) if np.sum(t != _mode(t)) <= errors else new

    return visit(tree, X, np.asarray(y))


def prune__sends_threshold_rows_right_when_partitioning(tree, X, y):
    """Sends threshold rows right when partitioning."""

    def guess(node, row):
        while isinstance(node, dict):
            node = node["left"] if row[node["feature"]] <= node["threshold"] else node["right"]
        return node

    def visit(node, A, t):
        if not isinstance(node, dict) or len(t) == 0:
            return node
        m = A[:, node["feature"]] < node["threshold"]
        rest = np.logical_not(m)
        new = dict(
            node, left=visit(node["left"], A[m], t[m]), right=visit(node["right"], A[rest], t[rest])
        )
        errors = sum(guess(new, row) != label for row, label in zip(A, t))
        return _mode(t) if np.sum(t != _mode(t)) <= errors else new

    return visit(tree, X, np.asarray(y))
