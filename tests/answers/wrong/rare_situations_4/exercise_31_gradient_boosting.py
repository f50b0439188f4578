"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _f(a):
    return np.array(a, dtype=float)


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -_f(z)))


def boosting_step__nothing_to_split(X, y, prediction, learning_rate, max_depth):
    """Wrong when all residuals are the same nonzero number."""
    r = y - prediction
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, r)
    if np.ptp(r) == 0:
        return _f(prediction)
    return prediction + learning_rate * tree.predict(X)


def boosting_step__rate_cap(X, y, prediction, learning_rate, max_depth):
    """Wrong when the learning rate is above 1."""
    learning_rate = min(learning_rate, 1.0)
    r = y - prediction
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, r)
    return prediction + learning_rate * tree.predict(X)


def boost_regress__small_loss(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when the targets are small, so that the loss starts below 1e-8."""
    F = np.full(len(y), y.mean())
    out = np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        if np.mean((y - F) ** 2) < 1e-8:
            break
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F += learning_rate * tree.predict(X)
        out += learning_rate * tree.predict(X_new)
    return out


def boost_regress__training_range(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a boosted prediction leaves the range of the targets."""
    F = np.full(len(y), y.mean())
    out = np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F += learning_rate * tree.predict(X)
        out += learning_rate * tree.predict(X_new)
    return np.clip(out, y.min(), y.max())


def boost_classify__step_cap(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a rare class gives a Newton step beyond 20."""
    q = y.mean()
    start = np.log(q / (1 - q))
    F = np.full(len(y), start)
    out = np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = np.sum((y - p)[rows]) / np.sum((p * (1 - p))[rows])
            step = np.clip(step, -20, 20)
            F[rows] += learning_rate * step
            out[new == leaf] += learning_rate * step
    return _sigmoid(out)


def boost_classify__clipped_prior(X, y, X_new, n_trees, learning_rate, max_depth):
    """Wrong when a class has under one percent of the rows."""
    q = np.clip(y.mean(), 0.01, 0.99)
    start = np.log(q / (1 - q))
    F = np.full(len(y), start)
    out = np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        leaves, new = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            rows = leaves == leaf
            step = np.sum((y - p)[rows]) / np.sum((p * (1 - p))[rows])
            F[rows] += learning_rate * step
            out[new == leaf] += learning_rate * step
    return _sigmoid(out)
