"""Gradient boosting: reference solution."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def _sigmoid(z: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -z))


def boosting_step(
    X: np.ndarray,
    y: np.ndarray,
    prediction: np.ndarray,
    learning_rate: float,
    max_depth: int,
) -> np.ndarray:
    residuals = y - prediction.astype(float)
    tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, residuals)
    return prediction + learning_rate * tree.predict(X)


def boost_regress(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    n_trees: int,
    learning_rate: float,
    max_depth: int,
) -> np.ndarray:
    fitted = np.full(len(X), np.mean(y))
    prediction = np.full(len(X_new), np.mean(y))
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, y - fitted)
        fitted += learning_rate * tree.predict(X)
        prediction += learning_rate * tree.predict(X_new)
    return prediction


def boost_classify(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    n_trees: int,
    learning_rate: float,
    max_depth: int,
) -> np.ndarray:
    log_odds = np.log(np.mean(y) / (1 - np.mean(y)))
    scores = np.full(len(X), log_odds)
    new_scores = np.full(len(X_new), log_odds)
    for _ in range(n_trees):
        p = _sigmoid(scores)
        tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, y - p)
        leaves, new_leaves = tree.apply(X), tree.apply(X_new)
        residual = np.bincount(leaves, weights=y - p)
        curvature = np.bincount(leaves, weights=p * (1 - p))
        scores += learning_rate * residual[leaves] / curvature[leaves]
        new_scores += learning_rate * residual[new_leaves] / curvature[new_leaves]
    return _sigmoid(new_scores)
