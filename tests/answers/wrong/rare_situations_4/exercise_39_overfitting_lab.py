"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def depth_curve__known_labels(X, y, X_val, y_val, depths):
    """Wrong when a validation label does not occur in training."""
    known = np.isin(y_val, y)
    X_val, y_val = X_val[known], y_val[known]
    train, valid = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(tree.score(X, y))
        valid.append(tree.score(X_val, y_val))
    return train, valid


def depth_curve__distinct_depths(X, y, X_val, y_val, depths):
    """Wrong when a depth is listed twice."""
    train, valid = [], []
    for depth in dict.fromkeys(depths):
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(tree.score(X, y))
        valid.append(tree.score(X_val, y_val))
    return train, valid


def bias_variance__layout_guess(predictions, truth):
    """Wrong when there are as many models as rows."""
    if len(predictions) == len(truth):
        predictions = predictions.T
    return np.mean((predictions.mean(axis=0) - truth) ** 2), predictions.var(axis=0).mean()


def bias_variance__models_agree(predictions, truth):
    """Wrong when the models differ little next to the level of their predictions."""
    return np.mean((predictions.mean(axis=0) - truth) ** 2), 0.0 if np.allclose(
        predictions, predictions[0]
    ) else predictions.var(axis=0).mean()


def lasso_selection__relative_cutoff(X, y, lam):
    """Wrong when a kept weight is under a ten-thousandth of the largest."""
    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(np.abs(w) > 1e-4 * np.abs(w).max())


def lasso_selection__screened(X, y, lam):
    """Wrong when a feature helps only together with another one."""
    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero((w != 0) & (np.abs(X.T @ (y - y.mean())) > 1e-9))


def balanced_predict__weight_cap(X, y, X_new):
    """Wrong when a class needs a weight above 20."""
    weights = {c: min(len(y) / (len(set(y)) * np.sum(y == c)), 20) for c in np.unique(y).tolist()}
    return LogisticRegression(class_weight=weights).fit(X, y).predict(X_new)


def balanced_predict__nearly_balanced(X, y, X_new):
    """Wrong when the classes differ by under a tenth and a row is near the border."""
    shares = _shares(y)
    weights = None if shares.max() < 1.1 * shares.min() else "balanced"
    return LogisticRegression(class_weight=weights).fit(X, y).predict(X_new)
