"""Model-written wrong answers, written from the stub alone."""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.tree import DecisionTreeClassifier


def depth_curve__refits_on_validation(X, y, X_val, y_val, depths):
    """Refits on the validation rows before scoring them."""
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.fit(X_val, y_val).score(X_val, y_val) for t in trees]


def depth_curve__entropy(X, y, X_val, y_val, depths):
    """Splits by entropy."""
    trees = [
        DecisionTreeClassifier(criterion="entropy", max_depth=d, random_state=0).fit(X, y)
        for d in depths
    ]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def depth_curve__none_as_ten(X, y, X_val, y_val, depths):
    """Takes depth 10 for unlimited."""
    trees = [DecisionTreeClassifier(max_depth=d or 10, random_state=0).fit(X, y) for d in depths]
    return [t.score(X, y) for t in trees], [t.score(X_val, y_val) for t in trees]


def bias_variance__square_of_mean_bias(predictions, truth):
    """Squares after averaging the bias."""
    average = predictions.mean(axis=0)
    return float(np.mean(average - truth) ** 2), float(predictions.var(axis=0).mean())


def bias_variance__variance_across_rows(predictions, truth):
    """Takes the variance within each model."""
    average = predictions.mean(axis=0)
    return float(np.mean((average - truth) ** 2)), float(predictions.var(axis=1).mean())


def bias_variance__average_like_truth(predictions, truth):
    """Stores the average in the dtype of truth."""
    average = predictions.mean(axis=0).astype(truth.dtype)
    return float(np.mean((average - truth) ** 2)), float(predictions.var(axis=0).mean())


def lasso_selection__precedence(X, y, lam):
    """Omits the brackets around 2n."""
    w = Lasso(alpha=lam / 2 * len(y)).fit(X, y).coef_
    return np.flatnonzero(w != 0)


def lasso_selection__no_intercept(X, y, lam):
    """Fits no intercept."""
    w = Lasso(fit_intercept=False, alpha=lam / (2 * len(y))).fit(X, y).coef_
    return np.flatnonzero(w != 0)


def balanced_predict__inverse_counts(X, y, X_new):
    """Weights by 1 / count, which strengthens the penalty."""
    values, index, counts = np.unique(y, return_inverse=True, return_counts=True)
    weights = 1 / counts
    return LogisticRegression().fit(X, y, sample_weight=weights[index]).predict(X_new)


def balanced_predict__returns_indices(X, y, X_new):
    """Returns class positions instead of labels."""
    values, index, counts = np.unique(y, return_inverse=True, return_counts=True)
    weights = len(y) / (len(values) * counts)
    return LogisticRegression().fit(X, index, sample_weight=weights[index]).predict(X_new)


def balanced_predict__two_classes(X, y, X_new):
    """Assumes two classes in the weights."""
    values, index, counts = np.unique(y, return_inverse=True, return_counts=True)
    weights = len(y) / (2 * counts)
    return LogisticRegression().fit(X, y, sample_weight=weights[index]).predict(X_new)
