"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def depth_curve__unlimited_is_perfect(X, y, X_val, y_val, depths):
    """Wrong when equal rows have different labels, at unlimited depth."""
    train, valid = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(1.0 if depth is None else tree.score(X, y))
        valid.append(tree.score(X_val, y_val))
    return train, valid


def depth_curve__encodes_separately(X, y, X_val, y_val, depths):
    """Wrong when the validation rows lack a class that is not the last."""
    y, y_val = (np.unique(labels, return_inverse=True)[1] for labels in (y, y_val))
    train, valid = [], []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
        train.append(tree.score(X, y))
        valid.append(tree.score(X_val, y_val))
    return train, valid


def bias_variance__undoes_bessel(predictions, truth):
    """Wrong when there is a single model."""
    count = len(predictions)
    variance = pd.DataFrame(predictions).var().mean() * (count - 1) / count
    return np.mean((predictions.mean(axis=0) - truth) ** 2), variance


def bias_variance__aligns_with_truth(predictions, truth):
    """Wrong when there are as many models as rows."""
    if len(predictions) == len(truth):
        predictions = predictions.T
    return np.mean((predictions.mean(axis=0) - truth) ** 2), predictions.var(axis=0).mean()


def lasso_selection__relative_cutoff(X, y, lam):
    """Wrong when a kept weight is tiny next to the largest."""
    weights = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(np.abs(weights) > 1e-5 * np.abs(weights).max())


def lasso_selection__empty_if_not_any(X, y, lam):
    """Wrong when only column 0 is kept."""
    weights = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    kept = np.flatnonzero(weights)
    return kept if kept.any() else []


def balanced_predict__weights_by_position(X, y, X_new):
    """Wrong when the integer labels are not 0 to m - 1."""
    counts = np.unique(y, return_counts=True)[1]
    weights = len(y) / (len(counts) * counts)
    codes = y if y.dtype.kind == "i" else np.unique(y, return_inverse=True)[1]
    return LogisticRegression().fit(X, y, sample_weight=weights[codes]).predict(X_new)


def balanced_predict__half_then_first(X, y, X_new):
    """Wrong when there are three classes and none reaches a probability of 0.5."""
    model = LogisticRegression(class_weight="balanced").fit(X, y)
    return model.classes_[np.argmax(model.predict_proba(X_new) >= 0.5, axis=1)]
