"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def depth_curve__repeats_merged(X, y, X_val, y_val, depths):
    """Wrong when a depth is listed twice."""
    trees = [
        DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in dict.fromkeys(depths)
    ]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def depth_curve__separate_codes(X, y, X_val, y_val, depths):
    """Wrong when the validation rows lack a class."""
    y, y_val = (np.unique(v, return_inverse=True)[1] for v in (y, y_val))
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def bias_variance__orientation_guess(predictions, truth):
    """Wrong when there are as many models as rows."""
    if len(predictions) == len(truth):
        predictions = predictions.T
    bias = np.mean((predictions.mean(axis=0) - truth) ** 2)
    return float(bias), float(predictions.var(axis=0).mean())


def bias_variance__distinct_models(predictions, truth):
    """Wrong when two models predict exactly alike."""
    predictions = np.unique(predictions, axis=0)
    bias = np.mean((predictions.mean(axis=0) - truth) ** 2)
    return float(bias), float(predictions.var(axis=0).mean())


def lasso_selection__relative_cutoff(X, y, lam):
    """Wrong when a kept weight is a millionth of the largest."""
    weights = Lasso(alpha=lam / (2 * len(X))).fit(X, y).coef_
    return np.flatnonzero(np.abs(weights) > 1e-6 * np.abs(weights).max())


def lasso_selection__alpha_floor(X, y, lam):
    """Wrong when lam and the features are small."""
    weights = Lasso(alpha=max(lam / (2 * len(X)), 1e-6)).fit(X, y).coef_
    return np.flatnonzero(weights)


def balanced_predict__only_if_skewed(X, y, X_new):
    """Wrong when the classes are nearly but not quite balanced."""
    shares = _shares(y)
    return (
        LogisticRegression(class_weight="balanced" if shares.max() > 1.2 * shares.min() else None)
        .fit(X, y)
        .predict(X_new)
    )


def balanced_predict__weight_cap(X, y, X_new):
    """Wrong when a class is extremely rare."""
    weights = np.minimum(1 / (len(set(y)) * _shares(y)), 50)
    return (
        LogisticRegression(class_weight=dict(zip(np.unique(y).tolist(), weights)))
        .fit(X, y)
        .predict(X_new)
    )
