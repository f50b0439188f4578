"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _tree(X, target, depth):
    return DecisionTreeRegressor(max_depth=depth, random_state=0).fit(X, target)


def _boost(X, y, X_new, n_trees, rate, depth, bug):
    start = 0.0 if bug == "zero_start" else np.log(y.mean() / (1 - y.mean()))
    if bug == "share_as_score":
        start = y.mean()
    F, out = np.full(len(y), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(F)
        tree = _tree(X, y - p, depth)
        leaf = tree.apply(X)
        curve = np.ones(len(y)) if bug == "no_newton" else p * (1 - p)
        total = np.bincount(leaf, curve) + (1e-6 if bug == "epsilon" else 0)
        step = np.bincount(leaf, y - p) / np.where(total > 0, total, 1)
        if bug == "clipped_step":
            step = np.clip(step, -4, 4)
        F += (1 if bug == "rate_only_for_new" else rate) * step[leaf]
        out += rate * step[tree.apply(X_new)]
    return _sigmoid(out)


def boosting_step__fits_targets(X, y, prediction, learning_rate, max_depth):
    """Fits the tree to the targets."""
    step = learning_rate * _tree(X, y, max_depth).predict(X)
    return prediction + step


def boosting_step__sign(X, y, prediction, learning_rate, max_depth):
    """Reverses the residuals."""
    step = learning_rate * _tree(X, prediction - y, max_depth).predict(X)
    return prediction + step


def boosting_step__no_rate(X, y, prediction, learning_rate, max_depth):
    """Ignores the learning rate."""
    step = _tree(X, y - prediction, max_depth).predict(X)
    return prediction + step


def boosting_step__in_place(X, y, prediction, learning_rate, max_depth):
    """Changes float predictions in place."""
    step = learning_rate * _tree(X, y - prediction, max_depth).predict(X)
    prediction = np.asarray(prediction, dtype=float)
    prediction += step
    return prediction


def boosting_step__integer_result(X, y, prediction, learning_rate, max_depth):
    """Keeps the dtype of the predictions."""
    step = learning_rate * _tree(X, y - prediction, max_depth).predict(X)
    return (prediction + step).astype(prediction.dtype)


def boost_regress__zero_start(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from zero."""
    F, out = np.full(len(y), 0.0), np.full(len(X_new), 0.0)
    for _ in range(n_trees):
        tree = _tree(X, y - F, max_depth)
        F += learning_rate * tree.predict(X)
        out += learning_rate * tree.predict(X_new)
    return out


def boost_regress__stale_residuals(X, y, X_new, n_trees, learning_rate, max_depth):
    """Never updates the residuals."""
    F, out = np.full(len(y), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = _tree(X, y - F, max_depth)
        out += learning_rate * tree.predict(X_new)
    return out


def boost_regress__rate_only_for_new(X, y, X_new, n_trees, learning_rate, max_depth):
    """Omits the rate on the training rows."""
    F, out = np.full(len(y), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = _tree(X, y - F, max_depth)
        F += tree.predict(X)
        out += learning_rate * tree.predict(X_new)
    return out


def boost_regress__integer_start(X, y, X_new, n_trees, learning_rate, max_depth):
    """Stores the mean in the dtype of y."""
    F, out = (
        np.full(len(y), float(y.mean().astype(y.dtype))),
        np.full(len(X_new), float(y.mean().astype(y.dtype))),
    )
    for _ in range(n_trees):
        tree = _tree(X, y - F, max_depth)
        F += learning_rate * tree.predict(X)
        out += learning_rate * tree.predict(X_new)
    return out


def boost_regress__at_least_one(X, y, X_new, n_trees, learning_rate, max_depth):
    """Fits a tree even when none is asked for."""
    F, out = np.full(len(y), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(max(n_trees, 1)):
        tree = _tree(X, y - F, max_depth)
        F += learning_rate * tree.predict(X)
        out += learning_rate * tree.predict(X_new)
    return out


def boost_classify__zero_start(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from a score of zero."""
    return _boost(X, y, X_new, n_trees, learning_rate, max_depth, "zero_start")


def boost_classify__no_newton(X, y, X_new, n_trees, learning_rate, max_depth):
    """Uses the mean residual of each leaf."""
    return _boost(X, y, X_new, n_trees, learning_rate, max_depth, "no_newton")


def boost_classify__share_as_score(X, y, X_new, n_trees, learning_rate, max_depth):
    """Starts from the share of ones, not its log odds."""
    return _boost(X, y, X_new, n_trees, learning_rate, max_depth, "share_as_score")


def boost_classify__epsilon(X, y, X_new, n_trees, learning_rate, max_depth):
    """Adds an epsilon to the curvature."""
    return _boost(X, y, X_new, n_trees, learning_rate, max_depth, "epsilon")


def boost_classify__clipped_step(X, y, X_new, n_trees, learning_rate, max_depth):
    """Clips large Newton steps."""
    return _boost(X, y, X_new, n_trees, learning_rate, max_depth, "clipped_step")
