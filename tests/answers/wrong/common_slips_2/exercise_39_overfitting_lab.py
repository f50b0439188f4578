"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def depth_curve__refits_on_validation(X, y, X_val, y_val, depths):
    """Refits on the validation rows."""
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.fit(X_val, y_val).score(X_val, y_val) for t in trees]


def depth_curve__sorted_depths(X, y, X_val, y_val, depths):
    """Sorts the depths."""
    trees = [
        DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y)
        for d in sorted(depths, key=lambda d: d or np.inf)
    ]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def depth_curve__none_is_ten(X, y, X_val, y_val, depths):
    """Replaces unlimited depth with 10."""
    trees = [DecisionTreeClassifier(max_depth=d or 10, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def bias_variance__square_of_mean(predictions, truth):
    """Squares the mean bias."""
    gap = predictions.mean(axis=0) - truth
    return float(np.mean(gap) ** 2), float(predictions.var(axis=0).mean())


def bias_variance__variance_axis(predictions, truth):
    """Takes the variance across rows."""
    gap = predictions.mean(axis=0) - truth
    return float(np.mean(gap**2)), float(predictions.var(axis=1).mean())


def lasso_selection__no_two(X, y, lam):
    """Drops the 2 from alpha."""
    w = Lasso(alpha=lam / (len(y))).fit(X, y).coef_
    return np.flatnonzero(w != 0)


def lasso_selection__positive_only(X, y, lam):
    """Keeps only positive weights."""
    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(w > 0)


def lasso_selection__small_is_zero(X, y, lam):
    """Drops small weights."""
    w = Lasso(alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(abs(w) > 1e-4)


def balanced_predict__unweighted(X, y, X_new):
    """Forgets the class weights."""
    model = LogisticRegression().fit(X, y)
    return model.predict(X_new)


def balanced_predict__inverse_counts(X, y, X_new):
    """Weights by 1 / count, which strengthens the penalty."""
    model = LogisticRegression(
        class_weight={c: 1 / np.sum(y == c) for c in np.unique(y).tolist()}
    ).fit(X, y)
    return model.predict(X_new)


def balanced_predict__two_classes(X, y, X_new):
    """Assumes two classes in the weights."""
    model = LogisticRegression(
        class_weight={c: len(y) / (2 * np.sum(y == c)) for c in np.unique(y).tolist()}
    ).fit(X, y)
    return model.predict(X_new)
