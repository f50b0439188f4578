"""The sealed oracles and mistakes of the overfitting lab.

Unlike the solution, they follow the Lasso's exact path, and weight the rows by hand.
"""

import numpy as np
from sklearn.linear_model import Lasso, LogisticRegression, lars_path
from sklearn.tree import DecisionTreeClassifier

from mlgrade import assume, matches

from ._labs import assume_converged, assume_exposed, assume_portable


def accuracies(X, y, X_val, y_val, depths, careful=False, **changes):
    pairs = []
    for depth in depths:
        tree = DecisionTreeClassifier(**{"max_depth": depth, "random_state": 0} | changes).fit(X, y)
        if careful:
            assume_portable(tree, X, y)
        pairs.append([np.mean(tree.predict(X) == y), np.mean(tree.predict(X_val) == y_val)])
    return tuple(np.transpose(pairs).tolist())


def depth_curve(X, y, X_val, y_val, depths, exposes):
    inputs = {"X": X, "y": y, "X_val": X_val, "y_val": y_val, "depths": depths}
    right = accuracies(**inputs, careful=True)
    assume_exposed(exposes, globals(), right, **inputs)
    return right


def refitted_on_validation_rows(X_val, y_val, depths, right):
    return right[0], accuracies(X_val, y_val, X_val, y_val, depths)[0]


def trained_on_both_parts(X, y, X_val, y_val, depths):
    both = np.vstack([X, X_val]), np.concatenate([y, y_val])
    return tuple(accuracies(*both, *part, depths)[1] for part in ((X, y), (X_val, y_val)))


def depth_ignored(X, y, X_val, y_val, depths):
    return accuracies(X, y, X_val, y_val, depths, max_depth=None)


def position_as_depth(X, y, X_val, y_val, depths):
    return accuracies(X, y, X_val, y_val, range(1, len(depths) + 1))


def depths_sorted(X, y, X_val, y_val, depths):
    return accuracies(X, y, X_val, y_val, sorted(depths, key=lambda depth: depth or np.inf))


def tree_seed(X, y, X_val, y_val, depths):
    return accuracies(X, y, X_val, y_val, depths, random_state=42)


def entropy_trees(X, y, X_val, y_val, depths):
    return accuracies(X, y, X_val, y_val, depths, criterion="entropy")


def bias_variance(predictions, truth):
    """Find the variance from all pairs of models, and the bias as the rest of the error."""
    variance = np.mean((predictions[:, None] - predictions) ** 2) / 2
    return np.mean((predictions - truth) ** 2) - variance, variance


def absolute_bias(predictions, truth, right):
    return abs(predictions.mean(axis=0) - truth).mean(), right[1]


def variance_across_rows(predictions, right):
    return right[0], predictions.var(axis=1).mean()


def deviation_for_variance(predictions, right):
    return right[0], predictions.std(axis=0).mean()


def lasso_selection(X, y, lam, exposes):
    alpha, unit = lam / (2 * len(y)), y.std()
    knots, _, path = lars_path(X - X.mean(axis=0), (y - y.mean()) / unit, method="lasso")
    knots, path = unit * knots[::-1], unit * path[:, ::-1]
    w = np.array([np.interp(alpha, knots, column) for column in path])
    right = np.flatnonzero(abs(w) > 1e-12)
    # No column is about to enter or leave, and a solver that stops early finds the same ones.
    assume(abs(knots / alpha - 1).min() > 0.15 and (abs(w[right]) > 2e-5).all())
    assume(all(matches(right, np.flatnonzero(lasso(X, y, lam, tol=tol))) for tol in (1e-3, 1e-4)))
    wrong = [tuple(globals()[name](X, y, lam)) for name in exposes]
    assume(len({tuple(right), *wrong}) > len(exposes))
    return right


def lasso(X, y, lam, **settings):
    return Lasso(alpha=lam / (2 * len(y)), **settings).fit(X, y).coef_


def lam_as_alpha(X, y, lam):
    return np.flatnonzero(lasso(X, y, 2 * len(y) * lam))


def twice_the_penalty(X, y, lam):
    return np.flatnonzero(lasso(X, y, 2 * lam))


def half_the_penalty(X, y, lam):
    return np.flatnonzero(lasso(X, y, lam / 2))


def penalty_not_divided_by_n(X, y, lam):
    return np.flatnonzero(lasso(X, y, len(y) * lam))


def positive_weights_only(X, y, lam):
    return np.flatnonzero(lasso(X, y, lam) > 0)


def small_weights_dropped(X, y, lam):
    return np.flatnonzero(abs(lasso(X, y, lam)) > 1e-4)


def features_standardized(X, y, lam):
    return np.flatnonzero(lasso(X / X.std(axis=0), y, lam))


def no_intercept(X, y, lam):
    return np.flatnonzero(lasso(X, y, lam, fit_intercept=False))


def class_sizes(y):
    """Return, for each row, how many rows its class has."""
    return (y[:, None] == y).sum(axis=1)


def balanced(X, y, **settings):
    return LogisticRegression(**settings).fit(X, y, len(y) / len(set(y)) / class_sizes(y))


def balanced_predict(X, y, X_new, exposes):
    model = balanced(X, y)
    assume_converged(model, X_new)
    right = model.predict(X_new)
    assume_exposed(exposes, globals(), right, X=X, y=y, X_new=X_new)
    return right


def unweighted(X, y, X_new):
    return LogisticRegression().fit(X, y).predict(X_new)


def weights_not_normalised(X, y, X_new):
    return LogisticRegression().fit(X, y, 1 / class_sizes(y)).predict(X_new)


def weights_by_ratio(X, y, X_new):
    return LogisticRegression().fit(X, y, len(y) / class_sizes(y)).predict(X_new)


def weights_for_two_classes(X, y, X_new):
    return LogisticRegression().fit(X, y, len(y) / 2 / class_sizes(y)).predict(X_new)


def weights_by_frequency(X, y, X_new):
    return LogisticRegression().fit(X, y, class_sizes(y) / len(y)).predict(X_new)


def standardized_first(X, y, X_new):
    center, scale = X.mean(axis=0), X.std(axis=0)
    return balanced((X - center) / scale, y).predict((X_new - center) / scale)


def no_penalty(X, y, X_new):
    return balanced(X, y, C=1e6).predict(X_new)


def threshold_moved(X, y, X_new):
    classes, counts = np.unique(y, return_counts=True)
    return classes[(LogisticRegression().fit(X, y).predict_proba(X_new) / counts).argmax(axis=1)]


def probabilities_for_labels(X, y, X_new):
    return balanced(X, y).predict_proba(X_new)[:, 1]


def training_rows_predicted(X, y):
    return balanced(X, y).predict(X)
