"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -np.asarray(z, float)))


def boosting_step__already_fitted(X, y, prediction, learning_rate, max_depth):
    """Wrong when the residuals are small beside the targets."""
    if np.allclose(y, prediction):
        return prediction.astype(float)
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - prediction)
    return prediction + learning_rate * tree.predict(X)


def boosting_step__no_split(X, y, prediction, learning_rate, max_depth):
    """Wrong when the residuals are all equal, so that the tree is one leaf."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - prediction)
    if tree.get_n_leaves() == 1:
        return prediction.astype(float)
    return prediction + learning_rate * tree.predict(X)


def boost_regress__kept_in_range(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a prediction overshoots the range of the targets."""
    F, out = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + learning_rate * tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return np.clip(out, y.min(), y.max())


def boost_regress__small_loss_stop(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the targets are tiny."""
    F, out = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        if np.mean((y - F) ** 2) < 1e-10:
            break
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + learning_rate * tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return out


def boost_classify__step_capped(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a rare class makes a Newton step exceed 20."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, out = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            m = leaves == leaf
            step = np.sum((y - p)[m]) / np.sum((p * (1 - p))[m])
            step = np.clip(step, -20, 20)
            F[m] += learning_rate * step
            out[new_leaves == leaf] += learning_rate * step
    return _sigmoid(out)


def boost_classify__all_right_stop(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when all training rows are already predicted with 99% confidence."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, out = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        if np.abs(y - p).max() < 0.01:
            break
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            m = leaves == leaf
            step = np.sum((y - p)[m]) / np.sum((p * (1 - p))[m])
            F[m] += learning_rate * step
            out[new_leaves == leaf] += learning_rate * step
    return _sigmoid(out)
