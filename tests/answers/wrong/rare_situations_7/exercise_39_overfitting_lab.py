"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def depth_curve__unlimited_is_perfect(X, y, X_val, y_val, depths):
    """Wrong when equal rows have different labels and the depth is unlimited."""
    train, validation = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(1.0 if depth is None else tree.score(X, y))
        validation.append(tree.score(X_val, y_val))
    return train, validation


def depth_curve__encode_separately(X, y, X_val, y_val, depths):
    """Wrong when the validation rows lack a class."""
    y, y_val = np.unique(y, return_inverse=True)[1], np.unique(y_val, return_inverse=True)[1]
    train, validation = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(tree.score(X, y))
        validation.append(tree.score(X_val, y_val))
    return train, validation


def bias_variance__orient_by_shape(predictions, truth):
    """Wrong when there are as many models as rows."""
    if len(predictions) == len(truth):
        predictions = predictions.T
    return np.mean((predictions.mean(axis=0) - truth) ** 2), predictions.var(axis=0).mean()


def bias_variance__corrected_sample_variance(predictions, truth):
    """Wrong when there is a single model."""
    return np.mean((predictions.mean(axis=0) - truth) ** 2), predictions.var(
        axis=0, ddof=1
    ).mean() * (1 - 1 / len(predictions))


def lasso_selection__relative_cutoff(X, y, lam):
    """Wrong when one kept weight is tiny beside another."""
    weights = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(np.abs(weights) > 1e-5 * np.abs(weights).max())


def lasso_selection__screen_by_correlation(X, y, lam):
    """Wrong when a kept column is uncorrelated with y on its own."""
    weights = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    relevant = np.abs((X - X.mean(axis=0)).T @ y) > lam / 2
    return np.flatnonzero(relevant & (weights != 0))


def balanced_predict__capped_weights(X, y, X_new):
    """Wrong when one class is over twenty times rarer than its equal share."""
    classes, counts = np.unique(y, return_counts=True)
    weights = np.minimum(len(y) / (len(classes) * counts), 20)
    model = LogisticRegression().fit(X, y, sample_weight=weights[np.searchsorted(classes, y)])
    return model.predict(X_new)


def balanced_predict__unique_training_rows(X, y, X_new):
    """Wrong when training rows are repeated."""
    first = np.unique(X, axis=0, return_index=True)[1]
    X, y = X[first], y[first]
    return LogisticRegression(class_weight="balanced").fit(X, y).predict(X_new)
