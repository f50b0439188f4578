"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def boosting_step__nothing_to_split(X, y, prediction, learning_rate, max_depth):
    """Wrong when all the residuals are the same number other than 0."""
    residuals = y - prediction
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, residuals)
    if tree.get_n_leaves() == 1:
        return prediction.astype(float)
    return prediction + learning_rate * tree.predict(X)


def boosting_step__keeps_the_dtype(X, y, prediction, learning_rate, max_depth):
    """Wrong when the predictions are integers."""
    residuals = y - prediction
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, residuals)
    return (prediction + learning_rate * tree.predict(X)).astype(prediction.dtype)


def boost_regress__clipped_to_targets(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the boosted prediction overshoots the range of the targets."""
    fitted, result = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - fitted)
        fitted += learning_rate * tree.predict(X)
        result += learning_rate * tree.predict(X_new)
    return np.clip(result, y.min(), y.max())


def boost_regress__stops_at_small_error(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the targets are small numbers."""
    fitted, result = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        if np.mean((y - fitted) ** 2) < 1e-8:
            break
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - fitted)
        fitted += learning_rate * tree.predict(X)
        result += learning_rate * tree.predict(X_new)
    return result


def boost_classify__capped_steps(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a very rare class gets a leaf of its own."""
    start = np.log(y.mean() / (1 - y.mean()))
    scores, new_scores = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(scores)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = (y - p)[rows].sum() / (p * (1 - p))[rows].sum()
            step = np.clip(step, -10, 10)
            scores[rows] += learning_rate * step
            new_scores[new_leaves == leaf] += learning_rate * step
    return _sigmoid(new_scores)


def boost_classify__stops_when_all_right(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the training rows are all classified right before the last tree."""
    start = np.log(y.mean() / (1 - y.mean()))
    scores, new_scores = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(scores)
        if np.all(np.abs(y - p) < 0.5):
            break
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = (y - p)[rows].sum() / (p * (1 - p))[rows].sum()
            scores[rows] += learning_rate * step
            new_scores[new_leaves == leaf] += learning_rate * step
    return _sigmoid(new_scores)
