"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _f(a):
    return np.array(a, dtype=float)


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -_f(z)))


def boosting_step__nothing_to_split(X, y, prediction, learning_rate, max_depth):
    """Wrong when all residuals are equal but not 0."""
    residuals = y - prediction
    if np.ptp(residuals) == 0:
        return _f(prediction)
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, residuals)
    return prediction + learning_rate * tree.predict(X)


def boosting_step__zeros_mean_start(X, y, prediction, learning_rate, max_depth):
    """Wrong when the prediction is all zeros."""
    if not prediction.any():
        prediction = np.full(len(y), y.mean())
    residuals = y - prediction
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, residuals)
    return prediction + learning_rate * tree.predict(X)


def boost_regress__clipped_to_targets(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the boosted sum leaves the range of the targets."""
    F, out = np.full(len(y), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + learning_rate * tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return np.clip(out, y.min(), y.max())


def boost_regress__converged_early(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the targets are so small that the mean squared error is below 1e-8."""
    F, out = np.full(len(y), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        if np.mean((y - F) ** 2) < 1e-8:
            break
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + learning_rate * tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return out


def boost_classify__capped_step(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a rare class gets a leaf of its own, with a step above 10."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, out = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = (y - p)[rows].sum() / (p * (1 - p))[rows].sum()
            step = np.clip(step, -10, 10)
            F[rows] += learning_rate * step
            out[new == leaf] += learning_rate * step
    return _sigmoid(out)


def boost_classify__zero_trees_half(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when there are no trees and the classes are unbalanced."""
    if n_trees == 0:
        return np.full(len(X_new), 0.5)
    start = np.log(y.mean() / (1 - y.mean()))
    F, out = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = (y - p)[rows].sum() / (p * (1 - p))[rows].sum()
            F[rows] += learning_rate * step
            out[new == leaf] += learning_rate * step
    return _sigmoid(out)
