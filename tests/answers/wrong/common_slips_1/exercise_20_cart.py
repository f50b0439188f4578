"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y):
    p = _shares(y)
    return -p @ np.log2(p)


def _gini(y):
    return 1 - np.sum(_shares(y) ** 2)


def _after(a, y, impurity):
    return sum(np.mean(a == v) * impurity(y[a == v]) for v in np.unique(a))


def _unweighted(a, y, impurity):
    return np.mean([impurity(y[a == v]) for v in np.unique(a)])


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()]


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def _cart(X, y, criterion, depth, leaf, bug):
    impurity = {"gini": _gini, "entropy": _entropy}.get(criterion, np.var)
    value = y.mean() if criterion == "squared_error" else _majority(y)
    if bug == "integer_mean":
        value = y.dtype.type(value)
    pure = len(set(y)) == 1
    if bug == "nearly_pure":
        pure = impurity(y) < 1e-9
    if pure or depth == 0:
        return value
    after = _unweighted if bug == "unweighted" else _after
    splits = [
        (after(x <= t, y, impurity), j, t)
        for j, x in enumerate(X.T)
        for t in _midpoints(x)
        if bug == "leaf_size_checked_last" or leaf <= np.sum(x <= t) <= len(y) - leaf
    ]
    if not splits:
        return value
    cost, j, t = min(splits)
    m = X[:, j] <= t
    if min(m.sum(), (~m).sum()) < leaf:
        return value
    if bug == "needs_gain" and cost >= impurity(y) * (1 - 1e-12):
        return value
    depth = None if depth is None else depth - 1
    left, right = (_cart(X[s], y[s], criterion, depth, leaf, bug) for s in (m, ~m))
    return {"feature": j, "threshold": t, "left": left, "right": right}


def _descend(tree, row, bug=None):
    while isinstance(tree, dict):
        x, t = row[0 if bug == "first_column" else tree["feature"]], tree["threshold"]
        left = {"strict": x < t, "reversed": x > t}.get(bug, x <= t)
        if bug == "close_goes_left":
            left = left or np.isclose(x, t)
        tree = tree["left" if left else "right"]
    return tree


def _prune(tree, X, y, bug):
    if not len(y):
        return tree
    if not isinstance(tree, dict):
        return _majority(y) if bug == "relabels_leaves" else tree
    x, t = X[:, tree["feature"]], tree["threshold"]
    m = x < t if bug == "equal_goes_right" else x <= t
    node = tree if bug == "in_place" else dict(tree)
    node["left"] = _prune(tree["left"], X[m], y[m], bug)
    node["right"] = _prune(tree["right"], X[~m], y[~m], bug)
    judged = tree if bug == "unpruned_children" else node
    kept = np.sum(np.array([_descend(judged, row) for row in X]) != y)
    cut = np.sum(y != _majority(y))
    return _majority(y) if cut < kept or (cut == kept and bug != "strict") else node


def fit_cart__unweighted(X, y, criterion, max_depth, min_samples_leaf):
    """Averages the sides without weights."""
    return _cart(X, y, criterion, max_depth, min_samples_leaf, "unweighted")


def fit_cart__needs_gain(X, y, criterion, max_depth, min_samples_leaf):
    """Refuses a split that gains nothing."""
    return _cart(X, y, criterion, max_depth, min_samples_leaf, "needs_gain")


def fit_cart__leaf_size_checked_last(X, y, criterion, max_depth, min_samples_leaf):
    """Gives up when the best split leaves too few rows."""
    return _cart(X, y, criterion, max_depth, min_samples_leaf, "leaf_size_checked_last")


def fit_cart__integer_mean(X, y, criterion, max_depth, min_samples_leaf):
    """Truncates the mean of integer targets."""
    return _cart(X, y, criterion, max_depth, min_samples_leaf, "integer_mean")


def fit_cart__nearly_pure(X, y, criterion, max_depth, min_samples_leaf):
    """Treats a tiny variance as equal targets."""
    return _cart(X, y, criterion, max_depth, min_samples_leaf, "nearly_pure")


def fit_cart__zero_depth_unlimited(X, y, criterion, max_depth, min_samples_leaf):
    """Treats a depth of 0 as no limit."""
    return _cart(X, y, criterion, max_depth or None, min_samples_leaf, None)


def cart_predict__strict(tree, X):
    """Sends a value equal to the threshold right."""
    return np.array([_descend(tree, row, "strict") for row in X])


def cart_predict__reversed(tree, X):
    """Swaps the two sides."""
    return np.array([_descend(tree, row, "reversed") for row in X])


def cart_predict__first_column(tree, X):
    """Always tests the first column."""
    return np.array([_descend(tree, row, "first_column") for row in X])


def cart_predict__close_goes_left(tree, X):
    """Sends values just above the threshold left."""
    return np.array([_descend(tree, row, "close_goes_left") for row in X])


def cart_predict__first_dtype(tree, X):
    """Stores all predictions in the dtype of the first."""
    values = [_descend(tree, row) for row in X]
    return np.array(values, dtype=np.array(values[0]).dtype)


def prune__strict(tree, X, y):
    """Keeps a node when the errors tie."""
    return _prune(tree, X, y, "strict")


def prune__unpruned_children(tree, X, y):
    """Counts the errors of the unpruned subtree."""
    return _prune(tree, X, y, "unpruned_children")


def prune__relabels_leaves(tree, X, y):
    """Relabels the leaves."""
    return _prune(tree, X, y, "relabels_leaves")


def prune__in_place(tree, X, y):
    """Changes the given tree."""
    return _prune(tree, X, y, "in_place")


def prune__equal_goes_right(tree, X, y):
    """Passes rows on the threshold to the right child."""
    return _prune(tree, X, y, "equal_goes_right")
