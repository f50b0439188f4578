"""The sealed oracles and mistakes of the overfitting lab.

Unlike the solution, they follow the Lasso's exact path, and weight the rows by hand.
"""

import numpy as np
from sklearn import config_context
from sklearn.linear_model import Lasso, LogisticRegression, lars_path
from sklearn.tree import DecisionTreeClassifier

from mlgrade import assume, matches, sealed_mistake

from ._labs import assume_converged, assume_portable, remembered

unchecked = config_context(skip_parameter_validation=True, assume_finite=True)


@remembered
@unchecked
def fitted_tree(X, y, settings):
    return DecisionTreeClassifier(**settings).fit(X.astype("f4"), y, check_input=False)


def accuracies(X, y, X_val, y_val, depths, careful=False, **changes):
    pairs = []
    for depth in depths:
        tree = fitted_tree(X, y, {"max_depth": depth, "random_state": 0} | changes)
        if careful:
            assume_portable(tree, X, y)
        hits = (
            tree.predict(np.vstack([X, X_val]).astype("f4"), check_input=False) == np.r_[y, y_val]
        )
        pairs.append([hits[: len(y)].mean(), hits[len(y) :].mean()])
    return tuple(np.transpose(pairs).tolist())


def depth_curve(**case):
    return accuracies(**case, careful=True)


@sealed_mistake("depth_curve")
def refitted_on_validation_rows(X_val, y_val, depths, right):
    """You fit the tree again on the validation rows before scoring it there. They are then no
    longer new to it, and the curve never falls."""
    return right[0], accuracies(X_val, y_val, X_val, y_val, depths)[0]


@sealed_mistake("depth_curve")
def depth_ignored(**case):
    """All your trees grow without limit: the depth never reaches them."""
    return accuracies(**case, max_depth=None)


@sealed_mistake("depth_curve")
def depths_sorted(X, y, X_val, y_val, depths):
    """You sort the depths, so your accuracies no longer line up with the caller's list."""
    return accuracies(X, y, X_val, y_val, sorted(depths, key=lambda depth: depth or np.inf))


@sealed_mistake("depth_curve", minor=True)
def tree_seed(**case):
    """You seed the trees with 42, so they choose differently among equally good splits. The lab's
    seed is 0."""
    return accuracies(**case, random_state=42)


@sealed_mistake("depth_curve")
def entropy_trees(**case):
    """Your trees split by entropy. The lab keeps the library's default, the Gini index."""
    return accuracies(**case, criterion="entropy")


def bias_variance(predictions, truth):
    """Find the variance from all pairs of models, and the bias as the rest of the error."""
    variance = np.mean((predictions[:, None] - predictions) ** 2) / 2
    return np.mean((predictions - truth) ** 2) - variance, variance


@sealed_mistake("bias_variance")
def variance_across_rows(predictions, right):
    """You measure how each model varies from row to row. Variance here is how the models differ
    on the same row."""
    return right[0], predictions.var(axis=1).mean()


def lasso_selection(X, y, lam):
    alpha, unit = lam / (2 * len(y)), y.std()
    knots, _, path = lars_path(X - X.mean(axis=0), (y - y.mean()) / unit, method="lasso")
    knots, path = unit * knots[::-1], unit * path[:, ::-1]
    w = np.array([np.interp(alpha, knots, column) for column in path])
    right = np.flatnonzero(abs(w) > 1e-12)
    # No column is about to enter or leave, and a solver that stops early finds the same ones.
    assume(abs(knots / alpha - 1).min() > 0.15 and (abs(w[right]) > 2e-5).all())
    assume(all(matches(right, np.flatnonzero(lasso(X, y, lam, tol=tol))) for tol in (1e-3, 1e-4)))
    return right


@unchecked
def lasso(X, y, lam, **settings):
    return Lasso(alpha=lam / (2 * len(y)), **settings).fit(X, y).coef_


@sealed_mistake("lasso_selection")
def lam_as_alpha(X, y, lam):
    """You use lam as the library's alpha, which puts the penalty outside the 1/n. In our loss it
    is inside, so yours is 2n times too strong."""
    return np.flatnonzero(lasso(X, y, 2 * len(y) * lam))


@sealed_mistake("lasso_selection")
def twice_the_penalty(X, y, lam):
    """Your penalty is twice too strong. The library halves the squared errors, so lam must be
    halved as well as divided by n."""
    return np.flatnonzero(lasso(X, y, 2 * lam))


@sealed_mistake("lasso_selection")
def half_the_penalty(X, y, lam):
    """Your penalty is half as strong as it should be, so columns are kept that should go."""
    return np.flatnonzero(lasso(X, y, lam / 2))


@sealed_mistake("lasso_selection")
def penalty_not_divided_by_n(X, y, lam):
    """Your penalty stands outside the 1/n, so it is n times too strong. In our loss it is
    inside."""
    return np.flatnonzero(lasso(X, y, len(y) * lam))


@sealed_mistake("lasso_selection")
def positive_weights_only(X, y, lam):
    """You keep only the columns with a positive weight. A negative weight is in use too."""
    return np.flatnonzero(lasso(X, y, lam) > 0)


@sealed_mistake("lasso_selection", minor=True)
def small_weights_dropped(X, y, lam):
    """You count small weights as 0. How large a weight is depends on the units, and Lasso needs
    no cut-off: what it drops is exactly 0."""
    return np.flatnonzero(abs(lasso(X, y, lam)) > 1e-4)


@sealed_mistake("lasso_selection")
def features_standardized(X, y, lam):
    """You standardize first, which changes what each weight costs. Use X as it is."""
    return np.flatnonzero(lasso(X / np.where(np.ptp(X, axis=0), X.std(axis=0), 1), y, lam))


@sealed_mistake("lasso_selection")
def no_intercept(X, y, lam):
    """Your model has no intercept, so columns are kept just to supply the level of y."""
    return np.flatnonzero(lasso(X, y, lam, fit_intercept=False))


def class_sizes(y):
    """Return, for each row, how many rows its class has."""
    return (y[:, None] == y).sum(axis=1)


@remembered
@unchecked
def weighted(X, y, weights, C=1):
    return LogisticRegression(C=C).fit(X, y, weights)


def balanced(X, y, C=1):
    return weighted(X, y, len(y) / len(set(y)) / class_sizes(y), C)


def balanced_predict(X, y, X_new):
    model = balanced(X, y)
    assume_converged(model, X_new)
    return model.predict(X_new)


@sealed_mistake("balanced_predict")
def unweighted(X, y, X_new):
    """Your model has no class weights, so it leans to the common class and misses the rare one."""
    return weighted(X, y, None).predict(X_new)


@sealed_mistake("balanced_predict")
def weights_not_normalised(X, y, X_new):
    """You weight each class by 1 over its count. The proportions are right, but the weights are
    so small that the penalty takes over. Over all the rows they should add up to n."""
    return weighted(X, y, 1 / class_sizes(y)).predict(X_new)


@sealed_mistake("balanced_predict")
def weights_by_ratio(X, y, X_new):
    """You weight each class by n over its count, without dividing by the number of classes. The
    weights add up to more than n, which weakens the penalty."""
    return weighted(X, y, len(y) / class_sizes(y)).predict(X_new)


@sealed_mistake("balanced_predict")
def weights_relative_to_majority(X, y, X_new):
    """You give the common class the weight 1. The proportions are right, but the weights add up to
    more than n, which weakens the penalty."""
    return weighted(X, y, class_sizes(y).max() / class_sizes(y)).predict(X_new)


@sealed_mistake("balanced_predict")
def weights_for_two_classes(X, y, X_new):
    """Your weights assume two classes. With more, they add up to more than n, which weakens the
    penalty. The number of classes belongs in the denominator."""
    return weighted(X, y, len(y) / 2 / class_sizes(y), 1).predict(X_new)


@sealed_mistake("balanced_predict")
def weights_by_frequency(X, y, X_new):
    """You weight each class by its share of the rows, which favours the common one even more."""
    return weighted(X, y, class_sizes(y) / len(y)).predict(X_new)


@sealed_mistake("balanced_predict")
def standardized_first(X, y, X_new):
    """You standardize first. The model is penalised, so that changes it: use X as it is."""
    center, scale = X.mean(axis=0), X.std(axis=0)
    return balanced((X - center) / scale, y).predict((X_new - center) / scale)


@sealed_mistake("balanced_predict")
def no_penalty(X, y, X_new):
    """Your model has next to no penalty. Keep the library's default."""
    return balanced(X, y, C=1e6).predict(X_new)


@sealed_mistake("balanced_predict")
def threshold_moved(X, y, X_new):
    """You fit without weights and move the threshold afterwards. That shifts the boundary, but
    weights in the loss can also turn it."""
    classes, counts = np.unique(y, return_counts=True)
    return classes[(weighted(X, y, None).predict_proba(X_new) / counts).argmax(axis=1)]


@sealed_mistake("balanced_predict")
def probabilities_for_labels(X, y, X_new):
    """You return probabilities. The task asks for the label of the likeliest class."""
    return balanced(X, y).predict_proba(X_new)[:, 1]
