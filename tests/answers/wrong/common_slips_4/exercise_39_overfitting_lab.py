"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def depth_curve__refits_on_validation_rows(X, y, X_val, y_val, depths):
    """Refits on the validation rows."""
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.fit(X_val, y_val).score(X_val, y_val) for t in trees]


def depth_curve__sorts_depths(X, y, X_val, y_val, depths):
    """Sorts the depths."""
    trees = [
        DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y)
        for d in sorted(depths, key=lambda d: d or np.inf)
    ]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def depth_curve__replaces_unlimited_depth_by_ten(X, y, X_val, y_val, depths):
    """Replaces unlimited depth by ten."""
    trees = [DecisionTreeClassifier(max_depth=d or 10, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def bias_variance__takes_variance_across_rows(predictions, truth):
    """Takes the variance across rows."""
    bias = np.mean((predictions.mean(0) - truth) ** 2)
    return float(bias), float(predictions.var(1).mean())


def bias_variance__squares_mean_bias(predictions, truth):
    """Squares the mean bias."""
    bias = np.mean(predictions.mean(0) - truth) ** 2
    return float(bias), float(predictions.var(0).mean())


def bias_variance__truncates_average_of_integer_predictions(predictions, truth):
    """Truncates the average of integer predictions."""
    bias = np.mean((predictions.mean(0).astype(predictions.dtype) - truth) ** 2)
    return float(bias), float(predictions.var(0).mean())


def lasso_selection__drops_two_from_alpha(X, y, lam):
    """Drops the two from alpha."""
    w = Lasso(alpha=lam / (len(y))).fit(X, y).coef_
    return np.flatnonzero(w != 0)


def lasso_selection__keeps_only_positive_weights(X, y, lam):
    """Keeps only positive weights."""
    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(w > 0)


def lasso_selection__drops_small_weights(X, y, lam):
    """Drops small weights."""
    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(np.abs(w) > 1e-4)


def balanced_predict__omits_weights(X, y, X_new):
    """Omits the weights."""
    return LogisticRegression().fit(X, y).predict(X_new)


def balanced_predict__returns_class_positions(X, y, X_new):
    """Returns class positions."""
    return LogisticRegression(class_weight="balanced").fit(X, y).predict_proba(X_new).argmax(1)


def balanced_predict__assumes_two_classes_in_weights(X, y, X_new):
    """Assumes two classes in the weights."""
    return (
        LogisticRegression(
            class_weight={c: len(y) / (2 * np.sum(y == c)) for c in np.unique(y).tolist()}
        )
        .fit(X, y)
        .predict(X_new)
    )
