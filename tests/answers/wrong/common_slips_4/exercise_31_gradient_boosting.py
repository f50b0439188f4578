"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _tree(X, t, depth):
    return DecisionTreeRegressor(max_depth=depth, random_state=0).fit(X, t)


def _sig(z):
    return 1 / (1 + np.exp(-z))


def boosting_step__fits_targets(X, y, prediction, learning_rate, max_depth):
    """Fits the targets."""
    step = learning_rate * _tree(X, y, max_depth).predict(X)
    return prediction + step


def boosting_step__omits_learning_rate(X, y, prediction, learning_rate, max_depth):
    """Omits the learning rate."""
    step = _tree(X, y - prediction, max_depth).predict(X)
    return prediction + step


def boosting_step__changes_float_prediction_in_place(X, y, prediction, learning_rate, max_depth):
    """Changes a float prediction in place."""
    step = learning_rate * _tree(X, y - prediction, max_depth).predict(X)
    out = np.asarray(prediction, dtype=float)
    out += step
    return out


def boost_regress__starts_from_zero(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from zero."""
    F, G = np.full(len(y), 0.0), np.full(len(X_new), 0.0)
    for _ in range(n_trees):
        tree = _tree(X, y - F, max_depth)
        F = F + learning_rate * tree.predict(X)
        G = G + learning_rate * tree.predict(X_new)
    return G


def boost_regress__does_not_shrink_training_update(X, y, X_new, n_trees, learning_rate, max_depth):
    """Does not shrink the training update."""
    F, G = np.full(len(y), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = _tree(X, y - F, max_depth)
        F = F + tree.predict(X)
        G = G + learning_rate * tree.predict(X_new)
    return G


def boost_regress__truncates_starting_mean_of_integer_targets(
    X, y, X_new, n_trees, learning_rate, max_depth
):
    """Truncates the starting mean of integer targets."""
    F, G = np.full_like(y, y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = _tree(X, y - F, max_depth)
        F = F + learning_rate * tree.predict(X)
        G = G + learning_rate * tree.predict(X_new)
    return G


def boost_classify__uses_mean_residual_as_step(X, y, X_new, n_trees, learning_rate, max_depth):
    """Uses the mean residual as step."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, G = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sig(F)
        tree = _tree(X, y - p, max_depth)
        a, b = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(a):
            m = a == leaf
            step = (y - p)[m].sum() / m.sum()
            F[m] += learning_rate * step
            G[b == leaf] += learning_rate * step
    return _sig(G)


def boost_classify__starts_from_fraction_of_ones(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from the fraction of ones."""
    start = y.mean()
    F, G = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sig(F)
        tree = _tree(X, y - p, max_depth)
        a, b = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(a):
            m = a == leaf
            step = (y - p)[m].sum() / (p * (1 - p))[m].sum()
            F[m] += learning_rate * step
            G[b == leaf] += learning_rate * step
    return _sig(G)


def boost_classify__updates_only_leaves_that_new_rows_reach(
    X, y, X_new, n_trees, learning_rate, max_depth
):
    """Updates only leaves that new rows reach."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, G = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sig(F)
        tree = _tree(X, y - p, max_depth)
        a, b = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(b):
            m = a == leaf
            step = (y - p)[m].sum() / (p * (1 - p))[m].sum()
            F[m] += learning_rate * step
            G[b == leaf] += learning_rate * step
    return _sig(G)
