"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def boosting_step__residual_sign(X, y, prediction, learning_rate, max_depth):
    """Fits prediction minus target."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, prediction - y)
    return prediction + learning_rate * tree.predict(X)


def boosting_step__blends(X, y, prediction, learning_rate, max_depth):
    """Shrinks the old prediction too."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - prediction)
    return (1 - learning_rate) * prediction + learning_rate * tree.predict(X)


def boosting_step__keeps_dtype(X, y, prediction, learning_rate, max_depth):
    """Truncates to the dtype of prediction."""
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - prediction)
    return (prediction + learning_rate * tree.predict(X)).astype(prediction.dtype)


def boost_regress__full_training_steps(X, y, X_new, n_trees, learning_rate, max_depth):
    """Leaves the rate out of the training update."""
    F, out = np.full(len(y), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return out


def boost_regress__starts_at_median(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from the median."""
    F, out = np.full(len(y), np.median(y)), np.full(len(X_new), np.median(y))
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + learning_rate * tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return out


def boost_regress__integer_start(X, y, X_new, n_trees, learning_rate, max_depth):
    """Truncates the training start for integer targets."""
    F, out = np.full_like(y, y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - F)
        F = F + learning_rate * tree.predict(X)
        out = out + learning_rate * tree.predict(X_new)
    return out


def boost_classify__starts_at_fraction(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from the fraction instead of its log odds."""
    start = y.mean()
    F, out = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = 1 / (1 + np.exp(-F))
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        a, b = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(a):
            m = a == leaf
            step = (y - p)[m].sum() / (p * (1 - p))[m].sum()
            F[m] += learning_rate * step
            out[b == leaf] += learning_rate * step
    return 1 / (1 + np.exp(-out))


def boost_classify__mean_of_ratios(X, y, X_new, n_trees, learning_rate, max_depth):
    """Averages the rows' own Newton steps."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, out = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = 1 / (1 + np.exp(-F))
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        a, b = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(a):
            m = a == leaf
            step = np.mean(((y - p) / (p * (1 - p)))[m])
            F[m] += learning_rate * step
            out[b == leaf] += learning_rate * step
    return 1 / (1 + np.exp(-out))


def boost_classify__clipped_step(X, y, X_new, n_trees, learning_rate, max_depth):
    """Clips large Newton steps."""
    start = np.log(y.mean() / (1 - y.mean()))
    F, out = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = 1 / (1 + np.exp(-F))
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, y - p)
        a, b = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(a):
            m = a == leaf
            step = (y - p)[m].sum() / (p * (1 - p))[m].sum()
            F[m] += learning_rate * np.clip(step, -4, 4)
            out[b == leaf] += learning_rate * np.clip(step, -4, 4)
    return 1 / (1 + np.exp(-out))
