"""Boosting's oracles, which are scikit-learn's own boosters, and its mistakes."""

import numpy as np
from scipy.special import expit, logit
from sklearn import config_context
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor
from sklearn.tree import DecisionTreeRegressor

from mlgrade import assume

from ._groups import assume_untied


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


def step_fitted_to_targets(X, y, prediction, learning_rate, max_depth):
    return prediction + learning_rate * _step(X, y, max_depth)


def step_depth_not_limited(X, y, prediction, learning_rate):
    return prediction + learning_rate * _step(X, y - prediction, None)


def step_is_a_stump(X, y, prediction, learning_rate):
    return prediction + learning_rate * _step(X, y - prediction, 1)


def _mistake(
    start=None,
    residual=lambda y, p: y - p,
    rates=lambda rate: (rate, rate),
    step=lambda together, residuals, curvature: together @ residuals / (together @ curvature),
    extra_trees=0,
    depth=lambda max_depth: max_depth,
    on_training_rows=False,
):
    """Model either booster with one of its parts replaced."""

    def model(X, y, X_new, n_trees, learning_rate, max_depth, binary):
        n, link = len(y), expit if binary else np.positive
        best = logit(y.mean()) if binary else y.mean()
        scores = np.full(n + len(X_new), start(y) if start else best, dtype=float)
        rate = np.repeat(rates(learning_rate), [n, len(X_new)])
        for _ in range(n_trees + extra_trees):
            p = link(scores[:n])
            together = _same_leaf(X, residual(y, p), X_new, depth(max_depth))
            scores += rate * step(together, residual(y, p), p * (1 - p) if binary else np.ones(n))
        answer = link(scores[:n] if on_training_rows else scores[n:])
        return answer.astype(np.float32)  # halves the pack

    return model


starts_from_zero = _mistake(start=lambda y: 0)
starts_from_median = _mistake(start=np.median)
starts_from_fraction = _mistake(start=np.mean)
integer_start = _mistake(start=lambda y: y.mean().astype(y.dtype))
fitted_to_targets = _mistake(residual=lambda y, p: y)
residuals_never_updated = _mistake(rates=lambda rate: (0, rate))
learning_rate_ignored = _mistake(rates=lambda rate: (1, 1))
rate_missing_in_training = _mistake(rates=lambda rate: (1, rate))
rate_missing_in_prediction = _mistake(rates=lambda rate: (rate, 1))
one_tree_too_few = _mistake(extra_trees=-1)
one_tree_too_many = _mistake(extra_trees=1)
depth_not_limited = _mistake(depth=lambda _: None)
stumps_only = _mistake(depth=lambda _: 1)
predicts_training_rows = _mistake(on_training_rows=True)
no_newton_step = _mistake(step=lambda leaf, r, _: leaf @ r / leaf.sum(axis=1))
mean_of_ratios = _mistake(step=lambda leaf, r, h: leaf @ (r / h) / leaf.sum(axis=1))
epsilon_in_curvature = _mistake(step=lambda leaf, r, h: leaf @ r / (leaf @ h + 1e-6))
curvature_of_all_rows = _mistake(step=lambda leaf, r, h: leaf @ r / h.sum())
