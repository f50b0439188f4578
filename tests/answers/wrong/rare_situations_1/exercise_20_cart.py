"""Model-written wrong answers, written from the curriculum alone."""

from collections import Counter

import numpy as np


def _majority(y):
    return Counter(y.tolist()).most_common(1)[0][0]


def _cost(y, criterion):
    if criterion == "squared_error":
        return len(y) * np.var(y)
    p = np.unique(y, return_counts=True)[1] / len(y)
    return len(y) * (1 - np.sum(p**2) if criterion == "gini" else -np.sum(p * np.log2(p)))


def _pure(y):
    return len(set(y)) == 1


def _nearly_pure(y):
    return np.allclose(y, y[0]) if y.dtype.kind == "f" else _pure(y)


def _grow(X, y, criterion, levels, smallest, pure, cost):
    leaf = float(y.mean()) if criterion == "squared_error" else _majority(y)
    if levels == 0 or pure(y):
        return leaf
    options = []
    for j in range(X.shape[1]):
        values = np.unique(X[:, j])
        for t in (values[:-1] + values[1:]) / 2:
            left = X[:, j] <= t
            if min(left.sum(), (~left).sum()) >= smallest:
                options.append((cost(y[left], criterion) + cost(y[~left], criterion), j, t))
    if not options:
        return leaf
    _, j, t = min(options)
    left = X[:, j] <= t
    rest = (criterion, None if levels is None else levels - 1, smallest, pure, cost)
    return {
        "feature": j,
        "threshold": float(t),
        "left": _grow(X[left], y[left], *rest),
        "right": _grow(X[~left], y[~left], *rest),
    }


def _one_pass_cost(y, criterion):
    if criterion == "squared_error":
        return np.sum(y**2.0) - float(y.sum()) ** 2 / len(y)
    return _cost(y, criterion)


def _walk(node, row):
    while isinstance(node, dict):
        node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
    return node


def _errors(tree, X, y):
    return sum(_walk(tree, row) != label for row, label in zip(X, y))


def _prune(tree, X, y, fewest_rows, against_original):
    if not isinstance(tree, dict) or len(y) < fewest_rows:
        return tree
    left = X[:, tree["feature"]] <= tree["threshold"]
    node = dict(tree)
    node["left"] = _prune(tree["left"], X[left], y[left], fewest_rows, against_original)
    node["right"] = _prune(tree["right"], X[~left], y[~left], fewest_rows, against_original)
    rival = tree if against_original else node
    return _majority(y) if np.sum(y != _majority(y)) <= _errors(rival, X, y) else node


def fit_cart__allclose_is_pure(X, y, criterion, max_depth, min_samples_leaf):
    """Tests purity with allclose; stops early for targets with a small spread on a big offset."""
    return _grow(X, y, criterion, max_depth, min_samples_leaf, _nearly_pure, _cost)


def fit_cart__one_pass_squared_error(X, y, criterion, max_depth, min_samples_leaf):
    """Scores by sum(y^2) - sum(y)^2 / n, which picks poor splits for targets near 1e9."""
    return _grow(X, y, criterion, max_depth, min_samples_leaf, _pure, _one_pass_cost)


def cart_predict__single_precision_rows(tree, X):
    """Rounds rows to float32 as scikit-learn does; a row on a threshold of 0.1 goes right."""
    return [_walk(tree, row) for row in X.astype(np.float32).astype(float)]


def cart_predict__dtype_of_first_result(tree, X):
    """Takes the result's dtype from the first row, cutting longer string labels short."""
    leaves = [_walk(tree, row) for row in X]
    return np.array(leaves, dtype=np.array(leaves[:1]).dtype)


def prune__against_unpruned_subtree(tree, X, y):
    """Compares with the unpruned subtree; wrong when pruning a child makes the node worthwhile."""
    return _prune(tree, X, y, 1, True)


def prune__single_row_nodes_kept(tree, X, y):
    """Wants two rows before pruning, so a node that exactly one row reaches stays."""
    return _prune(tree, X, y, 2, False)
