"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def _tree(X, y, max_depth):
    return DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y)


def boosting_step__equal_residuals_done(X, y, prediction, learning_rate, max_depth):
    """Wrong when all the residuals are the same non-zero number."""
    if np.ptp(y - prediction) == 0:  # nothing to split
        return prediction.copy()
    return prediction + learning_rate * _tree(X, y - prediction, max_depth).predict(X)


def boosting_step__rate_at_most_one(X, y, prediction, learning_rate, max_depth):
    """Wrong when the learning rate is above 1."""
    return prediction + min(learning_rate, 1) * _tree(X, y - prediction, max_depth).predict(X)


def boost_regress__stop_when_close(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the residuals are small relative to large targets."""
    F, F_new = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        if np.allclose(F, y):
            break
        tree = _tree(X, y - F, max_depth)
        F = F + learning_rate * tree.predict(X)
        F_new = F_new + learning_rate * tree.predict(X_new)
    return F_new


def boost_regress__stop_when_worse(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the learning rate is above 2, so that the error rises."""
    F, F_new = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = _tree(X, y - F, max_depth)
        updated = F + learning_rate * tree.predict(X)
        if np.sum((y - updated) ** 2) > np.sum((y - F) ** 2):
            break
        F = updated
        F_new = F_new + learning_rate * tree.predict(X_new)
    return F_new


def boost_classify__clipped_newton_step(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a rare class gets a leaf with a step above 10."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, F_new = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        tree = _tree(X, y - p, max_depth)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = (y - p)[rows].sum() / (p * (1 - p))[rows].sum()
            F[rows] += learning_rate * np.clip(step, -10, 10)
            F_new[new_leaves == leaf] += learning_rate * np.clip(step, -10, 10)
    return _sigmoid(F_new)


def boost_classify__clipped_start(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when one class holds under 1% of the rows."""
    q = np.clip(y.mean(), 0.01, 0.99)
    start = np.log(q / (1 - q))
    F, F_new = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        tree = _tree(X, y - p, max_depth)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = (y - p)[rows].sum() / (p * (1 - p))[rows].sum()
            F[rows] += learning_rate * step
            F_new[new_leaves == leaf] += learning_rate * step
    return _sigmoid(F_new)
