"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _tree(X, residuals, max_depth):
    return DecisionTreeRegressor(max_depth=max_depth, random_state=0).fit(X, residuals)


def _classify(X, y, X_new, n_trees, learning_rate, max_depth, newton):
    score = np.full(len(X), np.log(y.mean() / (1 - y.mean())))
    score_new = np.full(len(X_new), score[0])
    for _ in range(n_trees):
        p = 1 / (1 + np.exp(-score))
        tree = _tree(X, y - p, max_depth)
        leaves, leaves_new = tree.apply(X), tree.apply(X_new)
        for leaf in np.unique(leaves):
            inside = leaves == leaf
            step = learning_rate * newton((y - p)[inside].sum(), (p * (1 - p))[inside].sum())
            score[inside] += step
            score_new[leaves_new == leaf] += step
    return 1 / (1 + np.exp(-score_new))


def _clipped_step(gradient, curvature):
    return np.clip(gradient / curvature, -4, 4)


def _floored_step(gradient, curvature):
    return gradient / max(curvature, 1e-2)


def boosting_step__keeps_prediction_dtype(X, y, prediction, learning_rate, max_depth):
    """Writes into a copy of prediction, so integer predictions are truncated."""
    result = prediction.copy()
    result[:] = prediction + learning_rate * _tree(X, y - prediction, max_depth).predict(X)
    return result


def boosting_step__close_enough_already(X, y, prediction, learning_rate, max_depth):
    """Skips the tree when allclose holds; wrong for small residuals on large targets."""
    if np.allclose(prediction, y):
        return prediction.astype(float)
    return prediction + learning_rate * _tree(X, y - prediction, max_depth).predict(X)


def boost_regress__stops_on_small_error(X, y, X_new, n_trees, learning_rate, max_depth):
    """Stops when the training MSE is below 1e-6, which is at once for tiny targets."""
    fitted, result = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        if np.mean((y - fitted) ** 2) < 1e-6:
            break
        tree = _tree(X, y - fitted, max_depth)
        fitted += learning_rate * tree.predict(X)
        result += learning_rate * tree.predict(X_new)
    return result


def boost_regress__clipped_to_target_range(X, y, X_new, n_trees, learning_rate, max_depth):
    """Clips forecasts to the range of y, although a sum of trees can leave that range."""
    fitted, result = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    for _ in range(n_trees):
        tree = _tree(X, y - fitted, max_depth)
        fitted += learning_rate * tree.predict(X)
        result += learning_rate * tree.predict(X_new)
    return np.clip(result, y.min(), y.max())


def boost_classify__newton_step_clipped(X, y, X_new, n_trees, learning_rate, max_depth):
    """Limits each Newton step to 4; shows when a leaf isolates a rare class."""
    return _classify(X, y, X_new, n_trees, learning_rate, max_depth, _clipped_step)


def boost_classify__curvature_floored(X, y, X_new, n_trees, learning_rate, max_depth):
    """Floors the denominator at 0.01; shows once a leaf's rows are confidently classified."""
    return _classify(X, y, X_new, n_trees, learning_rate, max_depth, _floored_step)
