"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def depth_curve__unlimited_is_perfect(X, y, X_val, y_val, depths):
    """Wrong when equal rows have different labels and the depth is unlimited."""
    train, valid = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(1.0 if depth is None else tree.score(X, y))
        valid.append(tree.score(X_val, y_val))
    return train, valid


def depth_curve__known_classes_only(X, y, X_val, y_val, depths):
    """Wrong when the validation rows hold a label that training lacks."""
    known = np.isin(y_val, y)
    if known.any():
        X_val, y_val = X_val[known], y_val[known]
    train, valid = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(tree.score(X, y))
        valid.append(tree.score(X_val, y_val))
    return train, valid


def bias_variance__aligns_by_length(predictions, truth):
    """Wrong when there are as many models as rows."""
    if len(predictions) == len(truth):
        predictions = predictions.T
    average = predictions.mean(axis=0)
    return float(np.mean((average - truth) ** 2)), float(predictions.var(axis=0).mean())


def bias_variance__agreeing_models(predictions, truth):
    """Wrong when large predictions differ by relatively little."""
    average = predictions.mean(axis=0)
    return float(np.mean((average - truth) ** 2)), 0.0 if np.allclose(
        predictions, average
    ) else float(predictions.var(axis=0).mean())


def lasso_selection__relative_cutoff(X, y, lam):
    """Wrong when a kept weight is under a ten-thousandth of the largest."""
    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(np.abs(w) > 1e-4 * np.abs(w).max())


def lasso_selection__marginal_screen(X, y, lam):
    """Wrong when a column is kept only because another is in the model."""
    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero((w != 0) & (np.abs(X.T @ (y - y.mean())) > lam / 2))


def balanced_predict__only_if_imbalanced(X, y, X_new):
    """Wrong when the classes differ in size only slightly."""
    shares = _shares(y)
    model = LogisticRegression(
        class_weight="balanced" if shares.max() > 1.2 * shares.min() else None
    ).fit(X, y)
    return model.predict(X_new)


def balanced_predict__drops_lone_classes(X, y, X_new):
    """Wrong when a class has a single row and two other classes remain."""
    classes, counts = np.unique(y, return_counts=True)
    if np.sum(counts > 1) >= 2:
        kept = np.isin(y, classes[counts > 1])
        X, y = X[kept], y[kept]
    model = LogisticRegression(class_weight="balanced").fit(X, y)
    return model.predict(X_new)
