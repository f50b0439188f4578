"""Checks of the classification lab. Whatever calls the models is sealed."""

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


def measurements(rng: Rng, n: int, share: float = 0.42, noise: float = 0.9) -> tuple[Array, Array]:
    """Return four features on unlike scales, mild enough for an unscaled fit to converge."""
    X, test = rng.normal(size=(n, 4)), held_out(n)
    X[~test, 3] = ordered_like(X[~test, 0], X[~test, 3])
    risk = X[:, :3] @ [1.3, -1, 1] + rng.normal(0, noise, n)
    y = (risk > np.quantile(risk, 1 - share)).astype(int)
    assume(y[test].sum() >= 2 and y[~test].sum() >= 5 and 2 * y[test].sum() < test.sum())
    return ((X + rng.uniform(0, 1.5, 4)) * [1, 0.1, 4, 8]).round(3), y


def patients(rng: Rng, n: int, share: float = 0.42) -> Inputs:
    """One test row has an extreme value, which shows whether the scaler has seen it."""
    X, y = measurements(rng, n, share)
    X[np.flatnonzero(held_out(n))[-1], 1] = 25
    return {"frame": with_a_repeat(as_frame(X.T, Outcome=y))}


def untidy(rng: Rng, n: int) -> Inputs:
    """Outcome is not the last column, and names, index and dtypes are untidy"""
    X, y = measurements(rng, n)
    frame = as_frame([*X.T[:2], X[:, 2].astype(int), X[:, 3]], Outcome=y)
    return {"frame": with_a_repeat(rearranged(rng, frame), in_index=True)}


RARE = "class 1 is so rare that a model never predicts it"


@task(
    inputs=Cases(patients, shows="scaler_saw_test_rows other_tree"),
    sizes=[60],
    edges=[Cases(patients, share=0.2, shows="undefined_precision_is_one", when=RARE), untidy],
    edge_sizes=[50],
    vary={"frame": Dataset("Outcome")},
    vary_sizes=[40],
    skip=["outlier"],
    hints=[
        "The comparison is fair if all six models share one split, and nothing learns from the "
        "test rows: not even the scaler.",
        "Keep the models in a dict by name. A pipeline of a scaler and a model behaves like any "
        "other model, and scales the test rows with the training statistics.",
        "Separate Outcome from the features by name and split once. Fit each model, predict the "
        "test rows and compute the four scores, true labels first. Make one row per model.",
    ],
)
@sealed
def compare_classifiers(frame: Any) -> Any:
    """The test scores of the six models."""


@compare_classifiers.judge
def same_table(answer: Any, right: Any) -> None:
    compare_tables(answer, right)


@compare_classifiers.picture
def bars(ax: Any, answer: Any) -> None:
    draw_bars(ax, answer)
    ax.set_xlim(0, 1)


@compare_classifiers.mistake
def never_scaled(right: Any) -> Any:
    """Your logistic_scaled is the same model as logistic: the scaled features never reach it."""
    right.loc["logistic_scaled"] = right.loc["logistic"]
    return right


@compare_classifiers.mistake
def precision_and_recall_swapped(right: Any) -> Any:
    """Your precision is the recall, and your recall the precision. That happens when the
    predictions are passed where the true labels belong."""
    return right.assign(precision=right["recall"], recall=right["precision"])


def all_but_the_tree(answer: Any, right: Any) -> None:
    compare_tables(answer, right, rows=list(right.index.drop("tree")))


def search(rng: Rng, n: int, **grid: list[Any]) -> Inputs:
    """Keep the grid small: each setting costs five trees."""
    X, y = measurements(rng, n, noise=0.6)
    return {"frame": with_a_repeat(as_frame(X.T, Outcome=y)), "grid": grid}


def untidy_search(rng: Rng, n: int) -> Inputs:
    """Outcome is not the last column, names and index are untidy, and the grid has no max_depth"""
    return untidy(rng, n) | {"grid": {"min_samples_split": [30, 12]}}


@task(
    inputs=[
        Cases(search, max_depth=[1, 3], shows="chosen_on_test_rows other_number_of_folds"),
        Cases(
            search, min_samples_leaf=[10, 4], max_depth=[None], shows="unstratified_folds tree_seed"
        ),
    ],
    sizes=[61],  # at this size, the cases that are the same on every seed take few draws
    edges=[Cases(untidy_search, 58, shows="settings_left_out rows_sorted")],
    hints=[
        "Choosing settings is part of training, so the test rows must play no part in it.",
        "A fitted grid search knows its best settings, and has already refitted a tree with them "
        "on all the rows that it was given.",
        "Split as before. Search the grid with five folds on the training part, score the "
        "refitted tree on the test part, and return the settings with that score.",
    ],
)
@sealed
def tune_tree(frame: Any, grid: dict[str, Any]) -> Any:
    """The best setting, which has no equal, and its accuracy on the test part."""
