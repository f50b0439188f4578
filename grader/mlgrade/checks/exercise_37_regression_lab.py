"""Checks of the regression lab. Whatever calls the models is sealed.

Trees meet ties, and rounding must not settle them. So targets are binary fractions, whose sums
are exact, and no two features split the training rows alike unless they do so in the same order.
"""

from itertools import product
from typing import Any

import numpy as np

from mlgrade import Array, Cases, Dataset, Inputs, Rng, assume, sealed, task

from ._labs import (
    as_frame,
    compare_tables,
    draw_bars,
    held_out,
    ordered_like,
    rearranged,
    with_a_repeat,
)


def levels(rng: Rng, count: int) -> Array:
    """Return distinct multiples of 4. No odd number lies midway between two of them."""
    return 4 * rng.choice(5 * count, count, replace=False)


def with_test_rows(rng: Rng, train: Array) -> Array:
    """Add test rows of odd numbers, which never fall on a tree's threshold, scaled or not."""
    test = held_out(len(train) * 10 // 7 + bool(len(train) % 7))
    X = 2 * rng.integers(train.min(0) // 2 - 2, train.max(0) // 2 + 4, (len(test), 3)) + 1
    X[~test] = rng.permutation(train)
    return X


def all_combinations(rng: Rng, n: int) -> Array:
    return with_test_rows(rng, np.array([*product(*(levels(rng, k) for k in (n // 6, 2, 3)))]))


def response(rng: Rng, X: Array) -> Array:
    Z = (X - X.mean(axis=0)) / np.ptp(X, axis=0)
    y = Z @ (rng.uniform(40, 120, 3) * [1, -1, 1]) + 150 * Z[:, 0] * Z[:, 1]
    return np.round(1024 * rng.normal(y + 50, 8)) / 1024


def experiment(rng: Rng, n: int) -> Inputs:
    X = all_combinations(rng, n)
    return {"frame": with_a_repeat(as_frame((X * [0.25, 100, 1]).T, target=response(rng, X)))}


def entangled(rng: Rng, n: int) -> Inputs:
    """the features rise together in the training rows alone"""
    leader = levels(rng, n)
    train = [leader, *(ordered_like(leader, levels(rng, n)) for _ in range(2))]
    X = with_test_rows(rng, np.transpose(train))
    return {"frame": as_frame((X * [1, 0.25, 10]).T, target=response(rng, X))}


def untidy(rng: Rng, n: int) -> Inputs:
    """target is not the last column, names and index are untidy, and all values are integers"""
    X = all_combinations(rng, n)
    y = response(rng, X)
    y = (4 * (y - y.min()) ** 2).astype(int)  # no target is negative, but a linear forecast is
    design, test = np.insert(X, 0, 1, axis=1), held_out(len(y))
    assume((design[test] @ np.linalg.lstsq(design[~test], y[~test])[0]).min() < -1000)
    return {"frame": rearranged(rng, as_frame(X.T, target=y))}


@task(
    inputs=experiment,
    sizes=[18],
    edges=[Cases(entangled, 30, shows="r2_clipped"), Cases(untidy, 72)],
    vary={"frame": Dataset("target")},
    vary_sizes=[18],
    only=["constant", "one_column"],
    hints=[
        "Prepare the data once, and give every model the same scaled rows.",
        "The scaler learns from the training features alone, and then transforms both parts. "
        "The target keeps its units, so the errors have them too.",
        "Separate target from the features by name, split, then scale. Fit each model, predict "
        "the test rows and compute the three scores, true values first. Make one row per model.",
    ],
)
@sealed
def compare_regressors(frame: Any) -> Any:
    """The test scores of the six models."""


@compare_regressors.judge
def same_table(answer: Any, right: Any) -> None:
    compare_tables(answer, right)


@compare_regressors.picture
def bars(ax: Any, answer: Any) -> None:
    draw_bars(ax, answer[["mae", "rmse"]])
    ax.set_yticks(range(len(answer)), [f"{name}\nR² {r2:.3g}" for name, r2 in answer["r2"].items()])
    ax.set_xlabel("error on the test rows")


@compare_regressors.mistake
def mse_for_rmse(right: Any) -> Any:
    """Your column rmse holds the mean squared error. Its root is in the units of the target."""
    return right.assign(rmse=right["rmse"] ** 2)


@compare_regressors.mistake(minor=True)
def r2_clipped(right: Any) -> Any:
    """Your R² never goes below 0. It is negative for a model that is worse than predicting the
    mean, and that is worth knowing."""
    return right.clip(lower=0)


def linear_models_agree(answer: Any, right: Any) -> None:
    compare_tables(answer, right, rows=["linear", "lasso", "ridge"])


def features(rng: Rng, n: int, columns: int = 6, unit: float = 1) -> Inputs:
    Z = rng.standard_t(4, (n, columns)) + rng.normal(size=(n, 1))
    y = Z @ (rng.uniform(1, 4, columns) * rng.choice([-1, 1], columns)) + rng.normal(20, 2, n)
    X = (Z + rng.uniform(0, 3, columns)) * rng.choice([0.2, 1, 10, 100], columns)
    return {"frame": as_frame(X.round(2).T, target=y.round(2) * unit)}


def untidy_features(rng: Rng, n: int) -> Inputs:
    """target is not the last column, names and index are untidy, and all values are integers"""
    frame = rearranged(rng, (features(rng, n)["frame"] * 100).astype(int))
    return {"frame": with_a_repeat(frame, in_index=True)}


def constant_features(rng: Rng, n: int) -> Inputs:
    """two features are constant, so both their weights are 0"""
    return {"frame": features(rng, n, columns=4)["frame"].assign(weight=1.0, pulse=5.0)}


@task(
    inputs=[
        Cases(features, 10, columns=3, shows="weights_of_unscaled_features"),
        Cases(
            features,
            shows="weights_from_all_rows ranked_after_scaling_all_rows lasso_weights "
            "least_squares_weights weights_after_min_max",
        ),
    ],
    sizes=[18],
    edges=[
        untidy_features,
        constant_features,
        Cases(features, unit=2**-30, when="the targets, and so the weights, are tiny"),
        Cases(features, 120, columns=8, when="there are many rows and features"),
    ],
    edge_sizes=[20],
    vary={"frame": Dataset("target")},
    vary_sizes=[20],
    hints=[
        "After scaling, the size of a weight says how much its feature moves the prediction. Its "
        "sign only says which way.",
        "A fitted Ridge holds one weight per feature, in the order of the columns that it saw.",
        "Prepare the data as before and fit Ridge on the training part. Pair the features' names "
        "with the sizes of the weights, sort from large to small, and return the names.",
    ],
)
@sealed
def rank_features(frame: Any) -> Any:
    """The names, by weights that are clearly apart, or 0."""
