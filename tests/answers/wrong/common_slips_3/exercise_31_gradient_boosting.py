"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def boosting_step__sign_of_residuals(X, y, prediction, learning_rate, max_depth):
    """Fits the signs of the residuals."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(
        X, np.sign(y - prediction)
    )
    return prediction + learning_rate * tree.predict(X)


def boosting_step__blends(X, y, prediction, learning_rate, max_depth):
    """Shrinks the old prediction too."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - prediction)
    return (1 - learning_rate) * prediction + learning_rate * tree.predict(X)


def boosting_step__asarray_in_place(X, y, prediction, learning_rate, max_depth):
    """Changes a float prediction in place."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - prediction)
    prediction = np.asarray(prediction, dtype=float)
    prediction += learning_rate * tree.predict(X)
    return prediction


def boost_regress__full_training_step(X, y, X_new, n_trees, learning_rate, max_depth):
    """Omits the rate for the training predictions."""
    F, out = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for t in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return out


def boost_regress__starts_at_zero(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from 0."""
    F, out = np.full(len(X), 0.0), np.full(len(X_new), 0.0)
    for t in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + learning_rate * tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return out


def boost_regress__truncated_start(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts the training predictions with full_like, truncating for integers."""
    F, out = np.full_like(y, y.mean()), np.full(len(X_new), y.mean())
    for t in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + learning_rate * tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return out


def boost_classify__mean_of_ratios(X, y, X_new, n_trees, learning_rate, max_depth):
    """Averages the rows' Newton steps."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, out = np.full(len(X), start), np.full(len(X_new), start)
    for t in range(n_trees):
        p = _sigmoid(F)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            m = leaves == leaf
            step = np.mean((y - p)[m] / (p * (1 - p))[m])
            F[m] += learning_rate * step
            out[new == leaf] += learning_rate * step
    return _sigmoid(out)


def boost_classify__starts_at_fraction(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from q instead of its log odds."""
    start = y.mean()
    F, out = np.full(len(X), start), np.full(len(X_new), start)
    for t in range(n_trees):
        p = _sigmoid(F)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            m = leaves == leaf
            step = (y - p)[m].sum() / (p * (1 - p))[m].sum()
            F[m] += learning_rate * step
            out[new == leaf] += learning_rate * step
    return _sigmoid(out)


def boost_classify__only_reached_leaves(X, y, X_new, n_trees, learning_rate, max_depth):
    """Updates only the leaves that a new row reaches."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, out = np.full(len(X), start), np.full(len(X_new), start)
    for t in range(n_trees):
        p = _sigmoid(F)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(new):
            m = leaves == leaf
            step = (y - p)[m].sum() / (p * (1 - p))[m].sum()
            F[m] += learning_rate * step
            out[new == leaf] += learning_rate * step
    return _sigmoid(out)
