"""Boosting's oracles, which are scikit-learn's own boosters, and its mistakes."""

import numpy as np
from scipy.special import expit, logit
from sklearn import config_context
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor
from sklearn.tree import DecisionTreeRegressor

from mlgrade import assume, sealed_mistake

from ._labs import remembered
from ._lattice import assume_untied


def _fit(kind, X, y, n_trees, learning_rate, max_depth, start, link=lambda F: F, **settings):
    """Fit a booster, or draw again if a `random_state` could change one of its trees."""
    model = kind(
        n_estimators=n_trees,
        learning_rate=learning_rate,
        max_depth=max_depth,
        random_state=0,
        **settings,
    )
    with config_context(skip_parameter_validation=True, assume_finite=True):
        model.fit(X, y)
    scores = np.full((len(y), 1), start)
    for (tree,) in model.estimators_:
        assume_untied(tree, X, y[:, None] - link(scores))
        scores = scores + learning_rate * tree.tree_.predict(X.astype(np.float32))
        assume(link is not expit or np.abs(scores).max() < 16)  # 1 − p keeps its digits
    return model


def boosting_step(X, y, prediction, learning_rate, max_depth):
    residuals = y - prediction
    model = _fit(GradientBoostingRegressor, X, residuals, 1, 1.0, max_depth, 0.0, init="zero")
    return prediction + learning_rate * model.predict(X)


def boost_regress(X, y, X_new, n_trees, learning_rate, max_depth):
    if not n_trees:
        return np.full(len(X_new), y.mean())
    model = _fit(GradientBoostingRegressor, X, y, n_trees, learning_rate, max_depth, y.mean())
    return model.predict(X_new)


def boost_classify(X, y, X_new, n_trees, learning_rate, max_depth):
    if not n_trees:
        return np.full(len(X_new), y.mean())
    start = logit(y.mean())
    model = _fit(GradientBoostingClassifier, X, y, n_trees, learning_rate, max_depth, start, expit)
    return model.predict_proba(X_new)[:, 1]


@remembered
def _same_leaf(X, targets, X_new, max_depth):
    """Return a table that says which training rows share the leaf of each row, training or new."""
    rows = np.vstack([X, X_new]).astype(np.float32)
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
    with config_context(skip_parameter_validation=True, assume_finite=True):
        leaves = tree.fit(rows[: len(X)], targets, check_input=False).tree_.apply(rows)
    return leaves[:, None] == leaves[: len(X)]


def _step(X, targets, max_depth):
    together = _same_leaf(X, targets, X[:0], max_depth)
    return together @ targets / together.sum(axis=1)


@sealed_mistake("boosting_step")
def step_fitted_to_targets(X, y, prediction, learning_rate, max_depth):
    """Your tree is fitted to the targets. It should be fitted to the residuals: the predictions
    already hold the rest."""
    return prediction + learning_rate * _step(X, y, max_depth)


@sealed_mistake("boosting_step")
def step_depth_not_limited(X, y, prediction, learning_rate):
    """Your tree grows without a limit: it is never given max_depth, and memorises the noise."""
    return prediction + learning_rate * _step(X, y - prediction, None)


def newton(together, residuals, curvature):
    return together @ residuals / (together @ curvature)


def boosted(case, binary, start=None, rates=None, step=newton, target=np.subtract, **changes):
    """Model either booster with a part replaced. `rates` are for the training and the new rows."""
    X, y, X_new, n_trees, rate, max_depth = (case | changes).values()
    n, link = len(y), expit if binary else np.positive
    best = logit(y.mean()) if binary else y.mean()
    scores = np.full(n + len(X_new), best if start is None else start, dtype=float)
    rates = np.repeat(rates or (rate, rate), [n, len(X_new)])
    for _ in range(n_trees):
        p = link(scores[:n])
        together = _same_leaf(X, target(y, p), X_new, max_depth)
        scores += rates * step(together, target(y, p), p * (1 - p) if binary else np.ones(n))
    return link(scores[n:]).astype(np.float32)  # halves the pack


@sealed_mistake("boost_regress", "boost_classify")
def starts_from_zero(binary, **case):
    """You start from 0. Boosting starts from the best constant: the mean for numbers, and the log
    odds for classes. Small steps would need many trees just to get there."""
    return boosted(case, binary, start=0)


@sealed_mistake("boost_regress", "boost_classify")
def residuals_never_updated(binary, **case):
    """Every tree is fitted to the first residuals, so all trees are the same. The training
    predictions must be updated after each tree."""
    return boosted(case, binary, rates=(0, case["learning_rate"]))


@sealed_mistake("boost_regress", "boost_classify")
def learning_rate_ignored(binary, **case):
    """You add each tree in full. The learning rate should shrink every step."""
    return boosted(case, binary, learning_rate=1)


@sealed_mistake("boost_regress", "boost_classify")
def rate_missing_in_training(binary, **case):
    """You apply the learning rate to the new rows but not to the training rows. The later trees
    then correct a model other than the one that predicts."""
    return boosted(case, binary, rates=(1, case["learning_rate"]))


@sealed_mistake("boost_regress", "boost_classify")
def depth_not_limited(binary, **case):
    """Your trees grow without a limit: they are never given max_depth, and memorise the noise."""
    return boosted(case, binary, max_depth=None)


@sealed_mistake("boost_regress", "boost_classify")
def predicts_training_rows(binary, **case):
    """You return the predictions for the training rows. The task asks about the new rows."""
    return boosted(case, binary, X_new=case["X"])


@sealed_mistake("boost_regress")
def starts_from_median(**case):
    """You start from the median. The best constant for the squared error is the mean."""
    return boosted(case, False, start=np.median(case["y"]))


@sealed_mistake("boost_regress")
def fitted_to_targets(**case):
    """Your trees are fitted to the targets. Each should be fitted to the residuals that the model
    so far leaves."""
    return boosted(case, False, target=lambda y, _: y)


@sealed_mistake("boost_regress")
def integer_start(**case):
    """You store the mean in an array of the targets' type. For integer targets its fraction is
    cut off."""
    return boosted(case, False, start=case["y"].mean().astype(case["y"].dtype))


@sealed_mistake("boost_classify")
def no_newton_step(**case):
    """You add the tree's own prediction, the mean of y − p in the leaf. That is a difference of
    probabilities; dividing by the curvature turns it into a step in log odds."""
    return boosted(case, True, step=lambda leaf, r, _: leaf @ r / leaf.sum(axis=1))


@sealed_mistake("boost_classify")
def starts_from_fraction(**case):
    """You start the scores at the fraction of ones. Scores are log odds, so they start at the log
    odds of that fraction."""
    return boosted(case, True, start=case["y"].mean())


@sealed_mistake("boost_classify")
def mean_of_ratios(**case):
    """You divide row by row and then average. A leaf's Newton step is one sum divided by another,
    which keeps a single confident row from blowing it up."""
    return boosted(case, True, step=lambda leaf, r, h: leaf @ (r / h) / leaf.sum(axis=1))


@sealed_mistake("boost_classify", minor=True)
def epsilon_in_curvature(**case):
    """You add a small number to the denominator of the Newton step. It is never 0, but it gets
    tiny as the model grows sure, and then your addition shortens the steps."""
    return boosted(case, True, step=lambda leaf, r, h: leaf @ r / (leaf @ h + 1e-6))
