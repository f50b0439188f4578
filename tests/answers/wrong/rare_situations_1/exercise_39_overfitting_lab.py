"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def _scores(X, y, X_val, y_val, depth):
    tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
    return tree.score(X, y), tree.score(X_val, y_val)


def depth_curve__sorted_depths(X, y, X_val, y_val, depths):
    """Goes through the depths in ascending order, whatever order they were given in."""
    ordered = sorted(depths, key=lambda depth: depth or np.inf)
    pairs = [_scores(X, y, X_val, y_val, depth) for depth in ordered]
    return [pair[0] for pair in pairs], [pair[1] for pair in pairs]


def depth_curve__stops_at_perfect_fit(X, y, X_val, y_val, depths):
    """Stops once training accuracy is 1, so the curves are short when deeper trees follow."""
    train, validation = [], []
    for depth in depths:
        fitted, held_out = _scores(X, y, X_val, y_val, depth)
        train.append(fitted)
        validation.append(held_out)
        if fitted == 1:
            break
    return train, validation


def bias_variance__mean_of_squares(predictions, truth):
    """Computes variance as E[x^2] - E[x]^2, which cancels for a large common offset."""
    predictions = np.asarray(predictions, dtype=float)
    mean = predictions.mean(axis=0)
    return np.mean((mean - truth) ** 2), np.mean((predictions**2).mean(axis=0) - mean**2)


def bias_variance__orientation_by_shape(predictions, truth):
    """Transposes when the first axis matches truth; wrong with as many models as rows."""
    if len(predictions) == len(truth):
        predictions = predictions.T
    return np.mean((predictions.mean(axis=0) - truth) ** 2), predictions.var(axis=0).mean()


def lasso_selection__small_weights_dropped(X, y, lam):
    """Counts weights below 1e-4 as zero; loses a kept feature that has a large scale."""
    model = Lasso(alpha=lam / (2 * len(y)), tol=1e-10, max_iter=100000).fit(X, y)
    return np.flatnonzero(np.abs(model.coef_) > 1e-4)


def lasso_selection__screened_by_correlation(X, y, lam):
    """Discards features that fail alone; loses one that only helps beside another."""
    useful = np.flatnonzero(2 * np.abs((X - X.mean(axis=0)).T @ (y - y.mean())) > lam)
    if len(useful) == 0:
        return useful
    model = Lasso(alpha=lam / (2 * len(y)), tol=1e-10, max_iter=100000).fit(X[:, useful], y)
    return useful[model.coef_ != 0]


def balanced_predict__weights_relative_to_majority(X, y, X_new):
    """Gives the majority weight 1, which weakens the penalty; shows on small-scale features."""
    labels, counts = np.unique(y, return_counts=True)
    weights = dict(zip(labels.tolist(), counts.max() / counts))
    return LogisticRegression(class_weight=weights).fit(X, y).predict(X_new)


def balanced_predict__last_class_is_rare(X, y, X_new):
    """Assumes the larger label is the rare one; wrong when class 0 is the minority."""
    labels, counts = np.unique(y, return_counts=True)
    weights = dict(zip(labels.tolist(), np.sort(len(y) / (len(labels) * counts))))
    return LogisticRegression(class_weight=weights).fit(X, y).predict(X_new)
