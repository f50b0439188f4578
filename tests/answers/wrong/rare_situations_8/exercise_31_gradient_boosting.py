"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def boosting_step__adds_to_copy(X, y, prediction, learning_rate, max_depth):
    """Wrong when the predictions are integers."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
    tree.fit(X, y - prediction)
    result = prediction.copy()
    result += learning_rate * tree.predict(X)
    return result


def boosting_step__no_split_no_step(X, y, prediction, learning_rate, max_depth):
    """Wrong when all residuals are equal but not 0, so the tree is one leaf."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
    tree.fit(X, y - prediction)
    if tree.get_n_leaves() == 1:
        return prediction.astype(float)
    return prediction + learning_rate * tree.predict(X)


def boost_regress__scalar_start(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when n_trees is 0."""
    fitted, result = np.full(len(X), y.mean()), y.mean()
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        tree.fit(X, y - fitted)
        fitted += learning_rate * tree.predict(X)
        result += learning_rate * tree.predict(X_new)
    return result


def boost_regress__clipped_to_targets(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the sum of the trees leaves the range of the training targets."""
    fitted, result = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        tree.fit(X, y - fitted)
        fitted += learning_rate * tree.predict(X)
        result += learning_rate * tree.predict(X_new)
    return np.clip(result, y.min(), y.max())


def boost_classify__floored_curvature(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when many trees on separable rows make the curvature small."""
    start = np.log(y.mean() / (1 - y.mean()))
    scores, new_scores = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(scores)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = np.sum((y - p)[rows]) / max(np.sum((p * (1 - p))[rows]), 1e-3)
            scores[rows] += learning_rate * step
            new_scores[new_leaves == leaf] += learning_rate * step
    return _sigmoid(new_scores)


def boost_classify__capped_step(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a very rare class gets a leaf of its own, with a huge Newton step."""
    start = np.log(y.mean() / (1 - y.mean()))
    scores, new_scores = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(scores)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = np.sum((y - p)[rows]) / np.sum((p * (1 - p))[rows])
            step = np.clip(step, -10, 10)
            scores[rows] += learning_rate * step
            new_scores[new_leaves == leaf] += learning_rate * step
    return _sigmoid(new_scores)
