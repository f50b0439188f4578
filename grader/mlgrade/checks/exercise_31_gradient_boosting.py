"""Checks of boosting. The trees grow on lattices, where no `random_state` changes them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, assume, lazy, sealed, task

from ._groups import lattice

special = lazy("scipy.special")

Draw = Callable[[Rng, int], Inputs]

SIZES = (3, 4, 5, 8, 14, 25, 36, 90)
EDGE_SIZES = (4, 20)


def setting(rng: Rng, n: int) -> Inputs:
    levels = (3,) if n < 6 else (3, 2) if n < 12 else (3, 2, 2) if n < 30 else (4, 3, 2)
    X, cells, X_new = lattice(rng, n, rng.permutation(levels).tolist())
    unit = 1 if n < 6 else 8
    return {
        "X": X / unit,
        "X_new": X_new[: n - 1] / unit,
        "n_trees": 1 if n < 4 else 2 if n < 12 else 3 if n < 90 else 5,
        "learning_rate": 0.5 if n < 6 else rng.choice([0.15, 0.3, 0.45, 0.7]),
        "max_depth": 1 if n < 12 else 2 if n < 30 else 3 if n < 90 else 4,
        "cells": cells,
        "binary": True,  # tells a mistake of both boosters which one it is in
    }


def amounts(rng: Rng, n: int) -> Inputs:
    case = setting(rng, n)
    if n < 6:
        y, prediction = rng.choice(20, (2, n), replace=False).astype(float)
    else:
        y = rng.normal(rng.normal(5, 9, n)[case["cells"]], 3).round(2)
        prediction = rng.normal(y / 2, 3).round(2)
    return case | {"y": y, "prediction": prediction, "binary": False}


def classes(rng: Rng, n: int) -> Inputs:
    case = setting(rng, n)
    y = (rng.random(n) < rng.beta(0.6, 0.6, n)[case["cells"]]).astype(int)
    assume(0 < y.sum() < n and 2 * y.sum() != n)
    return case | {"y": y}


def edges(draw: Draw) -> list[Draw]:
    def whole(rng: Rng, n: int) -> Inputs:
        """the inputs are integers"""
        case = draw(rng, n)
        for name in case.keys() & {"X", "X_new", "y", "prediction"}:
            if case[name].dtype == float:
                case[name] = (case[name] * (1 if n < 6 else 8)).astype(int)
        assume(case["y"].sum() % n)  # the mean is a fraction
        return case

    def full_steps(rng: Rng, n: int) -> Inputs:
        """the learning rate is 1 or more"""
        return draw(rng, n) | {"learning_rate": 1 if n < 6 else 1.25, "n_trees": 1 if n < 6 else 2}

    return [whole, full_steps]


def ensemble_edges(draw: Draw) -> list[Draw]:
    def no_trees(rng: Rng, n: int) -> Inputs:
        """there are no trees"""
        return draw(rng, n) | {"n_trees": 0}

    def one_new_row(rng: Rng, n: int) -> Inputs:
        """there is one new row"""
        case = draw(rng, n)
        # Successive stumps overlap, so a leaf that the row misses still shapes its later ones.
        trees = {"n_trees": 1 if n < 6 else 6, "max_depth": 1, "learning_rate": 0.7}
        return case | trees | {"X_new": case["X_new"][:1]}

    def same_size(rng: Rng, n: int) -> Inputs:
        """there are as many new rows as training rows"""
        case = draw(rng, n)
        return case | {"X_new": rng.choice(case["X_new"], n), "n_trees": 2}

    return [*edges(draw), no_trees, one_new_row, same_size]


def whole_prediction(rng: Rng, n: int) -> Inputs:
    """the predictions are integers and the targets are not"""
    case = amounts(rng, n)
    return case | {"y": case["y"] + 0.25, "prediction": case["prediction"].astype(int)}


def exact(rng: Rng, n: int) -> Inputs:
    """all residuals are equal"""
    case = amounts(rng, n)
    return case | {"y": case["y"].round(), "prediction": case["y"].round() - (0 if n < 6 else 3)}


def tiny(rng: Rng, n: int) -> Inputs:
    """the targets are tiny"""
    case = amounts(rng, n)
    return case | {name: case[name] / 1e5 for name in ("y", "prediction")}


def many_trees(rng: Rng, n: int) -> Inputs:
    """there are many trees"""
    return amounts(rng, n) | {"n_trees": n + 4, "learning_rate": 0.05}


def nearly_fitted(rng: Rng, n: int) -> Inputs:
    """the residuals are tiny beside the targets"""
    case = amounts(rng, n)
    level = np.ceil(np.abs(case["y"] - case["prediction"]).max()) * 2**17
    shifted = {name: case[name] + level for name in ("y", "prediction")}
    return case | shifted | {"learning_rate": 1.0}


def overshoot(rng: Rng, n: int) -> Inputs:
    """a step carries the predictions beyond the range of the targets"""
    case = amounts(rng, n)
    y = np.where(case["X"][:, 0] == case["X"][:, 0].max(), 30.0, 10.0)
    return case | {"y": y, "n_trees": 1, "learning_rate": 1.5, "max_depth": 1}


def separable(rng: Rng, n: int) -> Inputs:
    """one split separates the classes, so that the probabilities near 0 and 1"""
    case = setting(rng, n)
    y = (case["X"][:, 0] == case["X"][:, 0].max()).astype(int)
    return case | {"y": y, "n_trees": 4 if n < 6 else 13, "learning_rate": 1.0, "max_depth": 1}


def rare(rng: Rng, n: int) -> Inputs:
    """a class has a single row"""
    case = setting(rng, n)
    y = (np.arange(n) == np.argmax(np.bincount(case["cells"])[case["cells"]] == 1)) ^ (n < 6)
    return case | {"y": y.astype(int), "n_trees": 1, "learning_rate": 0.25, "max_depth": 4}


@task(
    inputs=amounts,
    edges=[*edges(amounts), whole_prediction, exact, tiny, nearly_fitted],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
    formula=r"F \leftarrow F + \eta \, h(X), \quad h \text{ fitted to } y - F",
    hints=[
        "The new tree does not learn the targets. It learns what is still missing from them.",
        "What is missing is the target minus the prediction. Only a fraction of it is added.",
        "Fit a regression tree of the given depth to the residuals, predict the training rows, "
        "scale that by the learning rate, and add it to the old predictions in a new array.",
    ],
)
@sealed
def boosting_step(
    X: Array, y: Array, prediction: Array, learning_rate: float, max_depth: int
) -> Array:
    """Add one tree."""


@boosting_step.mistake
def step_not_scaled(prediction: Array, learning_rate: float, right: Array) -> Array:
    """You add the whole of the tree's output. The learning rate should shrink it, so that no
    single tree chases the noise."""
    return prediction + (right - prediction) / learning_rate


@boosting_step.mistake
def step_uphill(prediction: Array, right: Array) -> Array:
    """Your step leads away from the targets. The residual is the target minus the prediction, and
    the tree's output is added."""
    return 2 * prediction - right


@boosting_step.mistake
def step_alone(prediction: Array, right: Array) -> Array:
    """You return only the correction. It has to be added to the predictions so far."""
    return right - prediction


@boosting_step.mistake
def old_prediction_scaled(prediction: Array, learning_rate: float, right: Array) -> Array:
    """You multiply the old predictions by the learning rate too. It applies to the new tree
    alone."""
    return right - (1 - learning_rate) * prediction


@boosting_step.mistake
def blended_with_tree(prediction: Array, learning_rate: float, right: Array) -> Array:
    """You take a weighted mean of the old predictions and the tree. The tree predicts only what
    is missing, so the old predictions stay in full."""
    return right - learning_rate * prediction


@boosting_step.mistake
def no_tree(y: Array, prediction: Array, learning_rate: float) -> Array:
    """You add the residuals themselves. Only a tree's approximation of them can be applied to new
    rows, whose targets are unknown."""
    return prediction + learning_rate * (y - prediction)


@boosting_step.mistake
@sealed
def step_fitted_to_targets() -> Array:
    """Your tree is fitted to the targets. It should be fitted to the residuals: the predictions
    already hold the rest."""


@boosting_step.mistake
@sealed
def step_depth_not_limited() -> Array:
    """Your tree grows without a limit: it is never given max_depth, and memorises the noise."""


@boosting_step.mistake
@sealed
def step_is_a_stump() -> Array:
    """Your tree makes one split, whatever max_depth is."""


@task(
    inputs=amounts,
    edges=[*ensemble_edges(amounts), tiny, many_trees, overshoot],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
    formula=r"F(x) = \bar{y} + \eta \sum_{t=1}^{T} h_t(x)",
    hints=[
        "Start from the mean, and let each tree correct what the trees before it have left.",
        "Keep two running predictions: one for the training rows, which gives the residuals, and "
        "one for the new rows, which gives the answer.",
        "Start both at the mean, as floats. For each tree, fit it to the current residuals and add "
        "its output, times the learning rate, to both.",
    ],
)
@sealed
def boost_regress(
    X: Array, y: Array, X_new: Array, n_trees: int, learning_rate: float, max_depth: int
) -> Array:
    """Boost on the squared error."""


@task(
    inputs=classes,
    edges=[*ensemble_edges(classes), separable, rare],
    sizes=SIZES,
    edge_sizes=EDGE_SIZES,
    formula=r"F_0 = \ln \frac{q}{1 - q}, \quad F \leftarrow F + \eta \, "
    r"\frac{\sum_{\text{leaf}} (y_i - p_i)}{\sum_{\text{leaf}} p_i (1 - p_i)}",
    hints=[
        "The trees add up log odds, not probabilities. The sigmoid turns one into the other.",
        "A tree only sorts the rows into leaves. Each leaf's value is your Newton step, not the "
        "tree's own prediction.",
        "Keep scores for the training rows and the new rows. Each round, compute p, fit a tree to "
        "y − p, work out each leaf's step from its training rows, and add the scaled steps to both "
        "sets of scores. End with the sigmoid of the new rows' scores.",
    ],
)
@sealed
def boost_classify(
    X: Array, y: Array, X_new: Array, n_trees: int, learning_rate: float, max_depth: int
) -> Array:
    """Boost on the log loss."""


def in_both_boosters(model: Callable[[], Any]) -> None:
    boost_regress.mistake(model)
    boost_classify.mistake(model)


@in_both_boosters
@sealed
def starts_from_zero() -> Array:
    """You start from 0. Boosting starts from the best constant: the mean for numbers, and the log
    odds for classes. Small steps would need many trees just to get there."""


@in_both_boosters
@sealed
def residuals_never_updated() -> Array:
    """Every tree is fitted to the first residuals, so all trees are the same. The training
    predictions must be updated after each tree."""


@in_both_boosters
@sealed
def learning_rate_ignored() -> Array:
    """You add each tree in full. The learning rate should shrink every step."""


@in_both_boosters
@sealed
def rate_missing_in_training() -> Array:
    """You apply the learning rate to the new rows but not to the training rows. The later trees
    then correct a model other than the one that predicts."""


@in_both_boosters
@sealed
def rate_missing_in_prediction() -> Array:
    """You apply the learning rate to the training rows but not to the new ones, so the
    predictions overshoot."""


@in_both_boosters
@sealed
def one_tree_too_few() -> Array:
    """You fit one tree too few. The starting constant is not one of the n_trees trees."""


@in_both_boosters
@sealed
def one_tree_too_many() -> Array:
    """You fit one tree more than n_trees."""


@in_both_boosters
@sealed
def depth_not_limited() -> Array:
    """Your trees grow without a limit: they are never given max_depth, and memorise the noise."""


@in_both_boosters
@sealed
def stumps_only() -> Array:
    """Your trees make one split each, whatever max_depth is."""


@in_both_boosters
@sealed
def predicts_training_rows() -> Array:
    """You return the predictions for the training rows. The task asks about the new rows."""


@boost_regress.mistake
@sealed
def starts_from_median() -> Array:
    """You start from the median. The best constant for the squared error is the mean."""


@boost_regress.mistake
@sealed
def fitted_to_targets() -> Array:
    """Your trees are fitted to the targets. Each should be fitted to the residuals that the model
    so far leaves."""


@boost_regress.mistake
@sealed
def integer_start() -> Array:
    """You store the mean in an array of the targets' type. For integer targets its fraction is
    cut off."""


@boost_regress.mistake
def mean_left_out(y: Array, right: Array) -> Array:
    """Your predictions for the new rows are the trees' corrections alone. They must start from
    the mean, just as those for the training rows do."""
    return right - y.mean()


@boost_regress.mistake
def trees_averaged(y: Array, n_trees: int, right: Array) -> Array:
    """You average the trees, as a forest does. In boosting each tree builds on the ones before
    it, so they are added."""
    return y.mean() + (right - y.mean()) / max(n_trees, 1)


@boost_classify.mistake
@sealed
def no_newton_step() -> Array:
    """You add the tree's own prediction, the mean of y − p in the leaf. That is a difference of
    probabilities; dividing by the curvature turns it into a step in log odds."""


@boost_classify.mistake
@sealed
def starts_from_fraction() -> Array:
    """You start the scores at the fraction of ones. Scores are log odds, so they start at the log
    odds of that fraction."""


@boost_classify.mistake
@sealed
def mean_of_ratios() -> Array:
    """You divide row by row and then average. A leaf's Newton step is one sum divided by another,
    which keeps a single confident row from blowing it up."""


@boost_classify.mistake
@sealed
def curvature_of_all_rows() -> Array:
    """You sum p · (1 − p) over all the training rows. Both sums of a Newton step run over the
    rows of that leaf only."""


@boost_classify.mistake
@sealed
def epsilon_in_curvature() -> Array:
    """You add a small number to the denominator of the Newton step. It is never 0, but it gets
    tiny as the model grows sure, and then your addition shortens the steps."""


@boost_classify.mistake
def log_odds_returned(right: Array) -> Array:
    """You return the final scores, which are log odds. The sigmoid turns them into
    probabilities."""
    return special.logit(right)


@boost_classify.mistake
def labels_returned(right: Array) -> Array:
    """You return labels. The task asks for the probability of class 1."""
    return right.round()


@boost_classify.mistake
def probability_of_class_0(right: Array) -> Array:
    """You return the probability of class 0. A high score should mean that class 1 is likely."""
    return 1 - right
