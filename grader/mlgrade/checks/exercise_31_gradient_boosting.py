"""Checks of boosting. The trees grow on lattices, where no `random_state` changes them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Binary,
    Cases,
    Inputs,
    Numbers,
    Parameter,
    Rng,
    assume,
    lazy,
    sealed,
    task,
)

from ._data import mean_is_a_fraction
from ._lattice import lattice

special = lazy("scipy.special")

Draw = Callable[..., Inputs]


def setting(rng: Rng, n: int, levels: Sequence[int] = (3, 2), **given: Any) -> Inputs:
    X, cells, X_new = lattice(rng, n, rng.permutation(levels).tolist())
    rate = rng.choice([0.15, 0.3, 0.45, 0.7])
    usual = {"n_trees": 2, "learning_rate": rate, "max_depth": 1}
    return {"X": X / 2, "X_new": X_new[: n - 1] / 2, "cells": cells} | usual | given


def amounts(rng: Rng, n: int, **given: Any) -> Inputs:
    """`binary` tells a mistake of both boosters which one it is in."""
    case = setting(rng, n, **given)
    y = rng.normal(rng.normal(5, 9, n)[case["cells"]], 3).round(1)
    return case | {"y": y, "prediction": rng.normal(y / 2, 3).round(1), "binary": False}


def classes(rng: Rng, n: int, **given: Any) -> Inputs:
    case = setting(rng, n, **given)
    y = (rng.random(n) < rng.beta(0.6, 0.6, n)[case["cells"]]).astype(int)
    assume(0 < y.sum() < n and 2 * y.sum() != n)
    return case | {"y": y, "binary": True}


def typical(draw: Draw) -> list[Draw]:
    return [
        Cases(draw, 3, levels=[3], n_trees=1, learning_rate=0.5),
        draw,
        Cases(draw, 25, levels=(3, 2, 2), n_trees=3, max_depth=2),
        Cases(draw, 60, levels=(4, 3, 2), n_trees=4, max_depth=4),
    ]


def whole(rng: Rng, n: int, draw: Draw) -> Inputs:
    """all inputs hold integers"""
    case = draw(rng, n)
    case |= {name: 2 * case[name] for name in ("X", "X_new")}
    names = case.keys() & {"X", "X_new", "y", "prediction"}
    return case | {name: case[name].astype(int) for name in names}


def one_new_row(rng: Rng, n: int, draw: Draw) -> Inputs:
    """there is one new row"""
    # Successive stumps overlap, so a leaf that the row misses still shapes its later ones.
    case = draw(rng, n, levels=(3, 2, 2), n_trees=6, learning_rate=0.7)
    return case | {"X_new": case["X_new"][:1]}


def same_size(rng: Rng, n: int, draw: Draw) -> Inputs:
    """there are as many new rows as training rows"""
    case = draw(rng, n)
    return case | {"X_new": rng.choice(case["X_new"], n)}


def shared_edges(draw: Draw) -> list[Draw]:
    sizes = {whole: 7, same_size: 7, one_new_row: 20}
    return [Cases(edge, n, draw=draw) for edge, n in sizes.items()]


def nearly_fitted(rng: Rng, n: int) -> Inputs:
    """the residuals are tiny beside the targets"""
    case = amounts(rng, n)
    level = np.ceil(np.abs(case["y"] - case["prediction"]).max()) * 2**17
    shifted = {name: case[name] + level for name in ("y", "prediction")}
    return case | shifted | {"learning_rate": 1.0}


def equal_residuals(rng: Rng, n: int) -> Inputs:
    """all residuals are equal, so the tree is a single leaf"""
    case = amounts(rng, n)
    return case | {"y": case["y"].round(), "prediction": case["y"].round() - 2}


def overshoot(rng: Rng, n: int) -> Inputs:
    """a step carries the predictions beyond the range of the targets"""
    case = amounts(rng, n, n_trees=1, learning_rate=1.5)
    return case | {"y": np.where(case["X"][:, 0] == case["X"][:, 0].max(), 30.0, 10.0)}


def separable(rng: Rng, n: int) -> Inputs:
    """one split separates the classes, so that the probabilities come near 0 and 1"""
    case = classes(rng, n, n_trees=13, learning_rate=1.0)
    return case | {"y": (case["X"][:, 0] == case["X"][:, 0].max()).astype(int)}


def rare(rng: Rng, n: int) -> Inputs:
    """a leaf holds the only row of a class"""
    case = classes(rng, n, levels=(3, 2, 2), n_trees=1, learning_rate=0.25, max_depth=4)
    alone = np.bincount(case["cells"])[case["cells"]] == 1
    assume(alone.any())
    return case | {"y": (np.arange(n) == alone.argmax()).astype(int)}


boosting = partial(task, sizes=(6, 9), edge_sizes=[7], vary_sizes=[7], prepare=mean_is_a_fraction)
TARGETS = Numbers("", tiny=2e-7, huge=1e3)
RATE = Parameter(1, 1.25)


@boosting(
    inputs=typical(amounts),
    edges=[Cases(whole, draw=amounts), nearly_fitted, equal_residuals],
    vary={"y": TARGETS, "prediction": TARGETS, "learning_rate": RATE},
    skip=["zeros y", "constant y", "repeated_values", "outlier", "nearly_equal"],
    formula=r"F \leftarrow F + \eta \, h(X), \qquad h \text{ fitted to } y - F",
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
def blended_with_tree(prediction: Array, learning_rate: float, right: Array) -> Array:
    """You take a weighted mean of the old predictions and the tree. The tree predicts only what
    is missing, so the old predictions stay in full."""
    return right - learning_rate * prediction


@boosting(
    inputs=typical(amounts),
    edges=[
        *shared_edges(amounts),
        Cases(amounts, n_trees=24, learning_rate=0.05, when="there are many trees"),
        overshoot,
    ],
    vary={"y": TARGETS, "n_trees": Parameter(0), "learning_rate": RATE},
    skip=["zeros", "repeated_values", "negative", "huge"],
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


@boost_regress.mistake
def mean_left_out(y: Array, right: Array) -> Array:
    """Your predictions for the new rows are the trees' corrections alone. They must start from
    the mean, just as those for the training rows do."""
    return right - y.mean()


@boosting(
    inputs=typical(classes),
    edges=[*shared_edges(classes), Cases(separable, 20), Cases(rare, 40)],
    vary={"y": Binary(""), "n_trees": Parameter(0), "learning_rate": RATE},
    skip=["one_class"],
    formula=r"F_0 = \ln \frac{q}{1 - q}, \qquad F \leftarrow F + \eta \, "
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
