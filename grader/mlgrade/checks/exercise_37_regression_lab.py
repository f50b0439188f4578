"""Checks of the regression lab. Whatever calls the models is sealed.

Trees meet ties, and rounding must not settle them. So targets are binary fractions, whose sums
are exact, and no two features part the training rows alike unless they do so in the same order.
"""

from itertools import product
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, sealed, task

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
    frame = as_frame(rng, (X * [0.25, 100, 1]).T, "target", response(rng, X))
    return {"frame": with_a_repeat(frame), "exposes": []}


def entangled(rng: Rng, n: int) -> Inputs:
    """the features rise together in the training rows alone, and some R² is negative"""
    leader = levels(rng, n)
    train = [leader, *(ordered_like(leader, levels(rng, n)) for _ in range(2))]
    X = with_test_rows(rng, np.transpose(train))
    frame = as_frame(rng, (X * [1, 0.25, 10]).T, "target", response(rng, X))
    return {"frame": frame, "exposes": ["r2_clipped"]}


def untidy(rng: Rng, n: int) -> Inputs:
    """target is not the last column, the index is shuffled and all values are integers"""
    X = all_combinations(rng, n)
    y = response(rng, X)
    y = (4 * (y - y.min()) ** 2).astype(int)  # no target is negative, but a linear forecast is
    design, test = np.insert(X, 0, 1, axis=1), held_out(len(y))
    assume((design[test] @ np.linalg.lstsq(design[~test], y[~test])[0]).min() < -1000)
    frame = as_frame(rng, X.T, "target", y)
    return {"frame": rearranged(rng, frame), "exposes": []}


@task(
    inputs=experiment,
    sizes=(12, 72),
    edges=[entangled, untidy],
    edge_sizes=(30,),
    hints=[
        "Prepare the data once, and give every model the same scaled rows.",
        "The scaler learns from the training features alone, and then transforms both parts. "
        "The target keeps its units, so the errors have them too.",
        "Separate target from the features by name, split, then scale. Fit each model, predict "
        "the test rows and compute the three scores, true values first. Make one row per model.",
    ],
)
@sealed
def compare_regressors(frame: Any, *, exposes: list[str]) -> Any:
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


@compare_regressors.mistake
@sealed
def r2_clipped(frame: Any) -> Any:
    """Your R² never goes below 0. It is negative for a model that is worse than predicting the
    mean, and that is worth knowing."""


@compare_regressors.mistake
@sealed
def r2_arguments_swapped(frame: Any) -> Any:
    """Your R² takes the predictions for the true values. Unlike the two errors, it is not
    symmetric: its baseline is the spread of the true values."""


@compare_regressors.mistake
@sealed
def not_scaled(frame: Any) -> Any:
    """Your Lasso and Ridge get unscaled features, so their penalties fall hardest on the features
    whose numbers happen to be small."""


@compare_regressors.mistake
@sealed
def scaler_saw_test_rows(frame: Any) -> Any:
    """Your scaler is fitted on all the rows, so the test rows help to shape the models that they
    are meant to judge. Split first, and fit the scaler on the training part."""


@compare_regressors.mistake
@sealed
def min_max_scaler(frame: Any) -> Any:
    """You scale to the range 0 to 1. The lab standardizes, and the scale of the features changes
    how hard the penalties of Lasso and Ridge bite."""


@compare_regressors.mistake
@sealed
def scaler_refitted(frame: Any) -> Any:
    """You fit the scaler again on the test rows. The models then get them in other units than
    they were trained in. Both parts must be scaled with the training statistics."""


@compare_regressors.mistake
@sealed
def test_rows_not_scaled(frame: Any) -> Any:
    """Your models are trained on scaled rows, but predict from unscaled ones. They make sense
    only in the units that they were trained in."""


@compare_regressors.mistake
@sealed
def scored_on_training_rows(frame: Any) -> Any:
    """You score the models on the rows that they were trained on. That rewards memorising: the
    tree looks perfect."""


@compare_regressors.mistake
@sealed
def last_column_as_target(frame: Any) -> Any:
    """You take the last column for the target. It may stand anywhere: pick it out by its name."""


@compare_regressors.mistake
@sealed
def hundred_trees(frame: Any) -> Any:
    """An ensemble of yours has the library's default of 100 trees. Both should have 20."""


@hundred_trees.judge
def either_ensemble(answer: Any, right: Any) -> None:
    try:
        compare_tables(answer, right, rows=["forest"])
    except Wrong:
        compare_tables(answer, right, rows=["boosting"])


@compare_regressors.mistake
@sealed
def other_trees(frame: Any) -> Any:
    """Your linear models are right, but not all of those made of trees. They choose at random, so
    each needs the seed 0, the columns in their given order and no setting but those listed."""


@other_trees.judge
def linear_models_agree(answer: Any, right: Any) -> None:
    compare_tables(answer, right, rows=["linear", "lasso", "ridge"])


# By number of rows, what a case exposes.
RANKINGS = {
    10: ["weights_of_unscaled_features"],
    14: ["weights_from_all_rows", "signed_weights"],
    17: ["least_squares_weights"],
    20: ["ranked_after_scaling_all_rows"],
    24: ["lasso_weights", "weights_after_min_max"],
    40: ["ranks_for_order", "ranked_by_correlation"],
    120: [],
}


def features(rng: Rng, n: int) -> Inputs:
    k = 3 if n <= 10 else int(rng.integers(6, 9))
    Z = rng.standard_t(4, (n, k)) + rng.normal(size=(n, 1))
    y = Z @ (rng.uniform(1, 4, k) * rng.choice([-1, 1], k)) + rng.normal(20, 2, n)
    X = (Z + rng.uniform(0, 3, k)) * rng.choice([0.2, 1, 10, 100], k)
    return {"frame": as_frame(rng, X.round(2).T, "target", y.round(2)), "exposes": RANKINGS[n]}


def untidy_features(rng: Rng, n: int) -> Inputs:
    """target is not the last column, the index is shuffled and all values are integers"""
    frame = (features(rng, n)["frame"] * 100).astype(int)
    return {"frame": rearranged(rng, frame), "exposes": []}


def tiny_target(rng: Rng, n: int) -> Inputs:
    """the targets, and so the weights, are tiny"""
    frame = features(rng, n)["frame"]
    return {"frame": frame.assign(target=frame["target"] / 2**20), "exposes": []}


def single(rng: Rng, n: int) -> Inputs:
    """there is a single feature"""
    return {"frame": features(rng, n)["frame"].iloc[:, -2:], "exposes": []}


@task(
    inputs=features,
    sizes=list(RANKINGS),
    edges=[untidy_features, tiny_target, single],
    edge_sizes=(20,),
    hints=[
        "After scaling, the size of a weight says how much its feature moves the prediction. Its "
        "sign only says which way.",
        "A fitted Ridge holds one weight per feature, in the order of the columns that it saw.",
        "Prepare the data as before and fit Ridge on the training part. Pair the features' names "
        "with the sizes of the weights, sort from large to small, and return the names.",
    ],
)
@sealed
def rank_features(frame: Any, *, exposes: list[str]) -> Any:
    """The names, by weights that are clearly apart."""


@rank_features.mistake
def smallest_first(right: list[str]) -> Any:
    """You list the feature with the smallest weight first. The largest should lead."""
    return right[::-1]


@rank_features.mistake
def positions_for_names(frame: Any, right: list[str]) -> Any:
    """Your order is right, but you return the positions of the features and not their names."""
    return frame.columns.drop("target").get_indexer(right)


@rank_features.mistake
@sealed
def signed_weights(frame: Any) -> Any:
    """You sort the weights with their signs, so a strong negative effect comes last. It matters
    as much as a strong positive one."""


@rank_features.mistake
@sealed
def weights_of_unscaled_features(frame: Any) -> Any:
    """Your weights are those of unscaled features. They reflect the units: the same length gets a
    weight 1,000 times larger in kilometres than in metres."""


@rank_features.mistake
@sealed
def weights_from_all_rows(frame: Any) -> Any:
    """You fit on all the rows. The model to explain is the one that was tested, which has seen
    only the training part."""


@rank_features.mistake
@sealed
def ranked_after_scaling_all_rows(frame: Any) -> Any:
    """Your scaler is fitted on all the rows, so the test rows set the units of the weights. Split
    first, and fit the scaler on the training part."""


@rank_features.mistake
@sealed
def weights_after_min_max(frame: Any) -> Any:
    """You scale to the range 0 to 1, so your weights are per range of a feature. The lab's are
    per standard deviation."""


@rank_features.mistake
@sealed
def least_squares_weights(frame: Any) -> Any:
    """You rank by the weights of plain least squares. Ridge's penalty shares the credit among
    correlated features differently."""


@rank_features.mistake
@sealed
def lasso_weights(frame: Any) -> Any:
    """You rank by the weights of Lasso, which sets some to 0. The lab ranks by those of Ridge."""


@rank_features.mistake
@sealed
def ranked_by_correlation(frame: Any) -> Any:
    """You rank by each feature's correlation with the target. That looks at one feature at a
    time; a weight says what it adds to the others."""


@rank_features.mistake
@sealed
def ranks_for_order(frame: Any) -> Any:
    """You use each feature's rank as a position in the list of names. What is needed is the
    inverse: for each rank, the feature that holds it."""
