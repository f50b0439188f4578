"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def _standard(X, train):
    return (X - train.mean(0)) / np.where(np.ptp(train, axis=0) == 0, 1, train.std(0))


def depth_curve__swapped(X, y, X_val, y_val, depths):
    """Returns the validation scores first."""
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in depths]
    return [t.score(X_val, y_val) for t in trees], [t.score(X, y) for t in trees]


def depth_curve__refits(X, y, X_val, y_val, depths):
    """Refits on the validation rows."""
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.fit(X_val, y_val).score(X_val, y_val) for t in trees]


def depth_curve__error_rates(X, y, X_val, y_val, depths):
    """Returns error rates."""
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in depths]
    return [1 - t.score(X, y) for t in trees], [1 - t.score(X_val, y_val) for t in trees]


def depth_curve__sorted_depths(X, y, X_val, y_val, depths):
    """Sorts the depths."""
    trees = [
        DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y)
        for d in sorted(depths, key=lambda d: d or np.inf)
    ]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def depth_curve__none_as_ten(X, y, X_val, y_val, depths):
    """Limits an unlimited tree to depth 10."""
    trees = [DecisionTreeClassifier(max_depth=d or 10, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def bias_variance__sample_variance(predictions, truth):
    """Divides by M - 1."""
    bias = np.mean((predictions.mean(0) - truth) ** 2)
    return bias, predictions.var(0, ddof=1).mean()


def bias_variance__wrong_axis(predictions, truth):
    """Takes the variance within each model."""
    bias = np.mean((predictions.mean(0) - truth) ** 2)
    return bias, predictions.var(1).mean()


def bias_variance__total_error(predictions, truth):
    """Reports the whole error as bias."""
    bias = np.mean((predictions - truth) ** 2)
    return bias, predictions.var(0).mean()


def bias_variance__square_of_mean(predictions, truth):
    """Squares the mean bias."""
    bias = np.mean(predictions.mean(0) - truth) ** 2
    return bias, predictions.var(0).mean()


def bias_variance__integer_average(predictions, truth):
    """Stores the average in the dtype of the predictions."""
    bias = np.mean((predictions.mean(0).astype(predictions.dtype) - truth) ** 2)
    return bias, predictions.var(0).mean()


def lasso_selection__alpha_is_lam(X, y, lam):
    """Passes lam as alpha."""
    w = Lasso(alpha=lam, max_iter=20000, tol=1e-8).fit(X, y).coef_
    return np.flatnonzero(w)


def lasso_selection__no_two(X, y, lam):
    """Omits the factor 2."""
    w = Lasso(alpha=lam / (len(y)), max_iter=20000, tol=1e-8).fit(X, y).coef_
    return np.flatnonzero(w)


def lasso_selection__positive_only(X, y, lam):
    """Keeps only positive weights."""
    w = Lasso(alpha=lam / (2 * len(y)), max_iter=20000, tol=1e-8).fit(X, y).coef_
    return np.flatnonzero(w > 0)


def lasso_selection__small_is_zero(X, y, lam):
    """Drops small nonzero weights."""
    w = Lasso(alpha=lam / (2 * len(y)), max_iter=20000, tol=1e-8).fit(X, y).coef_
    return np.flatnonzero(np.abs(w) > 1e-4)


def lasso_selection__standardized(X, y, lam):
    """Standardizes the columns."""
    w = Lasso(alpha=lam / (2 * len(y)), max_iter=20000, tol=1e-8).fit(_standard(X, X), y).coef_
    return np.flatnonzero(w)


def balanced_predict__unweighted(X, y, X_new):
    """Uses no class weights."""
    model = LogisticRegression(class_weight=None).fit(X, y)
    return model.predict(X_new)


def balanced_predict__scaled(X, y, X_new):
    """Standardizes the features."""
    X, X_new = _standard(X, X), _standard(X_new, X)
    model = LogisticRegression(class_weight="balanced").fit(X, y)
    return model.predict(X_new)


def balanced_predict__by_frequency(X, y, X_new):
    """Weights the common classes more."""
    model = LogisticRegression(class_weight={c: np.mean(y == c) for c in np.unique(y)}).fit(X, y)
    return model.predict(X_new)


def balanced_predict__class_index(X, y, X_new):
    """Returns the position of the class."""
    model = LogisticRegression(class_weight="balanced").fit(X, y)
    return model.predict_proba(X_new).argmax(1)


def balanced_predict__inverse_counts(X, y, X_new):
    """Omits the scale of the weights, strengthening the penalty."""
    model = LogisticRegression(class_weight={c: 1 / np.sum(y == c) for c in np.unique(y)}).fit(X, y)
    return model.predict(X_new)
