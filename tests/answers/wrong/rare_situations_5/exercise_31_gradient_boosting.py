"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _tree(X, y, max_depth):
    return DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y)


def boosting_step__nothing_to_learn(X, y, prediction, learning_rate, max_depth):
    """Wrong when all residuals are equal but not 0."""
    if np.ptp(y - prediction) == 0:
        return prediction.astype(float)
    return prediction + learning_rate * _tree(X, y - prediction, max_depth).predict(X)


def boosting_step__rate_at_most_one(X, y, prediction, learning_rate, max_depth):
    """Wrong when the learning rate is above 1."""
    return prediction + min(learning_rate, 1.0) * _tree(X, y - prediction, max_depth).predict(X)


def boost_regress__sum_of_no_trees(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when n_trees is 0, which gives a number and not a vector."""
    train, new = np.full(len(X), y.mean()), y.mean()
    for _ in range(n_trees):
        tree = _tree(X, y - train, max_depth)
        train = train + learning_rate * tree.predict(X)
        new = new + learning_rate * tree.predict(X_new)
    return new


def boost_regress__clips_to_targets(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when added trees reach beyond the range of the training targets."""
    train, new = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = _tree(X, y - train, max_depth)
        train = train + learning_rate * tree.predict(X)
        new = new + learning_rate * tree.predict(X_new)
    return np.clip(new, y.min(), y.max())


def boost_classify__capped_step(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a rare class gets a leaf of its own, with a very long step."""
    start = np.log(y.mean() / (1 - y.mean()))
    train, new = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(train)
        tree = _tree(X, y - p, max_depth)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = np.sum((y - p)[rows]) / np.sum((p * (1 - p))[rows])
            step = np.clip(step, -10, 10)
            train[rows] += learning_rate * step
            new[new_leaves == leaf] += learning_rate * step
    return _sigmoid(new)


def boost_classify__leaves_of_new_rows(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when no new row reaches some leaf."""
    start = np.log(y.mean() / (1 - y.mean()))
    train, new = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(train)
        tree = _tree(X, y - p, max_depth)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(new_leaves):
            rows = leaves == leaf
            step = np.sum((y - p)[rows]) / np.sum((p * (1 - p))[rows])
            train[rows] += learning_rate * step
            new[new_leaves == leaf] += learning_rate * step
    return _sigmoid(new)
