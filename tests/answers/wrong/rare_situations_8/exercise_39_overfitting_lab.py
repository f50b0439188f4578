"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def depth_curve__unlimited_is_perfect(X, y, X_val, y_val, depths):
    """Wrong when the depth is None and equal rows have different labels."""
    train, validation = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(1.0 if depth is None else tree.score(X, y))
        validation.append(tree.score(X_val, y_val))
    return train, validation


def depth_curve__encoded_apart(X, y, X_val, y_val, depths):
    """Wrong when the validation labels lack one of the training classes."""
    y = np.unique(y, return_inverse=True)[1]
    y_val = np.unique(y_val, return_inverse=True)[1]
    train, validation = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(tree.score(X, y))
        validation.append(tree.score(X_val, y_val))
    return train, validation


def bias_variance__undone_correction(predictions, truth):
    """Wrong when there is a single model."""
    bias = np.mean((predictions.mean(axis=0) - truth) ** 2)
    M = len(predictions)
    return bias, predictions.var(axis=0, ddof=1).mean() * (M - 1) / M


def bias_variance__guesses_layout(predictions, truth):
    """Wrong when there are as many models as rows."""
    if len(predictions) == len(truth):
        predictions = predictions.T
    bias = np.mean((predictions.mean(axis=0) - truth) ** 2)
    return bias, predictions.var(axis=0).mean()


def lasso_selection__small_is_zero(X, y, lam):
    """Wrong when a kept weight is tiny because its column is large."""
    weights = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(np.abs(weights) > 1e-4)


def lasso_selection__screened(X, y, lam):
    """Wrong when a column is uncorrelated with y, but useful together with another."""
    useful = np.abs(X.T @ (y - y.mean())) > 1e-8
    weights = Lasso(alpha=lam / (2 * len(y))).fit(X * useful, y).coef_
    return np.flatnonzero(weights)


def balanced_predict__two_classes(X, y, X_new):
    """Wrong when there are more than two classes, so that the weights are too large."""
    _, codes, counts = np.unique(y, return_inverse=True, return_counts=True)
    model = LogisticRegression().fit(X, y, sample_weight=len(y) / (2 * counts[codes]))
    return model.predict(X_new)


def balanced_predict__capped_weights(X, y, X_new):
    """Wrong when a class is extremely rare, so that its weight is above 50."""
    _, codes, counts = np.unique(y, return_inverse=True, return_counts=True)
    weights = np.minimum(len(y) / (len(counts) * counts), 50)
    model = LogisticRegression().fit(X, y, sample_weight=weights[codes])
    return model.predict(X_new)
