"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def depth_curve__unlimited_is_perfect(X, y, X_val, y_val, depths):
    """Wrong when equal rows have different labels and the depth is unlimited."""
    train, valid = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(1.0 if depth is None else tree.score(X, y))
        valid.append(tree.score(X_val, y_val))
    return train, valid


def depth_curve__encodes_each_part(X, y, X_val, y_val, depths):
    """Wrong when the validation rows lack a class."""
    y = np.unique(y, return_inverse=True)[1]
    y_val = np.unique(y_val, return_inverse=True)[1]
    train, valid = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(tree.score(X, y))
        valid.append(tree.score(X_val, y_val))
    return train, valid


def bias_variance__orients_by_truth(predictions, truth):
    """Wrong when there are as many models as rows."""
    if len(predictions) == len(truth):
        predictions = predictions.T
    return np.mean((predictions.mean(axis=0) - truth) ** 2), predictions.var(axis=0).mean()


def bias_variance__trace_of_covariance(predictions, truth):
    """Wrong when there is a single row."""
    return np.mean((predictions.mean(axis=0) - truth) ** 2), np.trace(
        np.cov(predictions.T, bias=True)
    ) / len(truth)


def lasso_selection__relative_cutoff(X, y, lam):
    """Wrong when a kept weight is tiny next to the largest."""
    weights = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(np.abs(weights) > 1e-5 * np.abs(weights).max())


def lasso_selection__screens_columns_first(X, y, lam):
    """Wrong when a kept column is unrelated to y on its own."""
    strong = np.flatnonzero(np.abs(X.T @ (y - y.mean())) > lam / 2)
    if len(strong) == 0:
        return strong
    weights = Lasso(alpha=lam / (2 * len(y))).fit(X[:, strong], y).coef_
    return strong[weights != 0]


def balanced_predict__weights_for_two_classes(X, y, X_new):
    """Wrong when there are many classes, so the weights are too large for the penalty."""
    _, codes, counts = np.unique(y, return_inverse=True, return_counts=True)
    weights = len(y) / (2 * counts[codes])
    return LogisticRegression().fit(X, y, sample_weight=weights).predict(X_new)


def balanced_predict__only_if_imbalanced(X, y, X_new):
    """Wrong when the classes are nearly equal in size and a new row is near the border."""
    counts = np.unique(y, return_counts=True)[1]
    weight = "balanced" if counts.max() > 1.2 * counts.min() else None
    return LogisticRegression(class_weight=weight).fit(X, y).predict(X_new)
