"""Checks of the classification lab. Whatever calls the models is sealed."""

from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, assume, sealed, task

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


def patients(rng: Rng, n: int) -> Inputs:
    X, y = measurements(rng, n)
    exposes = ["scaler_refitted"] if n < 50 else ["other_tree"]
    return {"frame": with_a_repeat(as_frame(rng, X.T, "Outcome", y)), "exposes": exposes}


def outlier(rng: Rng, n: int) -> Inputs:
    """a test row has an extreme value"""
    X, y = measurements(rng, n)
    X[rng.choice(np.flatnonzero(held_out(n))), 1] = 25
    return {"frame": as_frame(rng, X.T, "Outcome", y), "exposes": ["scaler_saw_test_rows"]}


def rare(rng: Rng, n: int) -> Inputs:
    """class 1 is so rare that a model never predicts it"""
    X, y = measurements(rng, n, share=0.2)
    return {"frame": as_frame(rng, X.T, "Outcome", y), "exposes": ["undefined_precision_is_one"]}


def untidy(rng: Rng, n: int) -> Inputs:
    """Outcome is not the last column, the index is shuffled and a feature holds integers"""
    X, y = measurements(rng, n)
    frame = as_frame(rng, [*X.T[:2], X[:, 2].astype(int), X[:, 3]], "Outcome", y)
    return {"frame": rearranged(rng, frame), "exposes": ["min_max_scaler"]}


@task(
    inputs=patients,
    sizes=(30, 70),
    edges=[outlier, rare, untidy],
    edge_sizes=(50,),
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
def compare_classifiers(frame: Any, *, exposes: list[str]) -> Any:
    """The test scores of the six models."""


@compare_classifiers.judge
def same_table(answer: Any, right: Any) -> None:
    compare_tables(answer, right)


@compare_classifiers.picture
def bars(ax: Any, answer: Any) -> None:
    draw_bars(ax, answer)
    ax.set_xlim(0, 1)


@compare_classifiers.mistake
@sealed
def scaler_refitted(frame: Any) -> Any:
    """You fit the scaler again on the test rows. The model then gets them in other units than it
    was trained in. Both parts must be scaled with the training statistics."""


@compare_classifiers.mistake
@sealed
def scaler_saw_test_rows(frame: Any) -> Any:
    """Your scaler is fitted on all the rows, so the test rows help to shape the model that they
    are meant to judge. Split first, and fit the scaler on the training part."""


@compare_classifiers.mistake
@sealed
def test_rows_not_scaled(frame: Any) -> Any:
    """logistic_scaled is trained on scaled rows, but predicts from unscaled ones. Its weights
    make sense only in the units that it was trained in."""


@compare_classifiers.mistake
@sealed
def min_max_scaler(frame: Any) -> Any:
    """You scale to the range 0 to 1. The lab standardizes, and since logistic regression is
    penalised by default, the scale of the features changes the model."""


@compare_classifiers.mistake
def never_scaled(right: Any) -> Any:
    """Your logistic_scaled is the same model as logistic: the scaled features never reach it."""
    right.loc["logistic_scaled"] = right.loc["logistic"]
    return right


@compare_classifiers.mistake
@sealed
def everything_scaled(frame: Any) -> Any:
    """All your models get scaled features. Here only logistic_scaled does, so that the table
    shows what scaling changes."""


@compare_classifiers.mistake
@sealed
def distance_models_scaled(frame: Any) -> Any:
    """You also scale the features for knn and svm. That is good practice, but this table scales
    only logistic_scaled."""


@compare_classifiers.mistake
@sealed
def stratified_split(frame: Any) -> Any:
    """Your split is stratified, so other rows land in the test part. The lab's split is not."""


@compare_classifiers.mistake
@sealed
def quarter_held_out(frame: Any) -> Any:
    """You test on 25% of the rows, the library's default. The lab holds out 30%."""


@compare_classifiers.mistake
@sealed
def fifth_held_out(frame: Any) -> Any:
    """You test on 20% of the rows. The lab holds out 30%."""


@compare_classifiers.mistake
@sealed
def split_seeded_with_zero(frame: Any) -> Any:
    """You seed the split with 0, so other rows land in the test part. The tree's seed is 0; the
    split's is 42."""


@compare_classifiers.mistake
@sealed
def scored_on_training_rows(frame: Any) -> Any:
    """You score the models on the rows that they were trained on. That rewards memorising: the
    tree looks perfect."""


@compare_classifiers.mistake
@sealed
def trained_on_all_rows(frame: Any) -> Any:
    """Your models are trained on all the rows, so they have already seen the test part. The
    scores then say nothing about new rows."""


@compare_classifiers.mistake
@sealed
def outcome_among_features(frame: Any) -> Any:
    """Outcome is still among your features, so the models can read off the answer."""


@compare_classifiers.mistake
@sealed
def last_column_as_outcome(frame: Any) -> Any:
    """Your code works only while Outcome is the last column. Pick it out by its name."""


@compare_classifiers.mistake
def precision_and_recall_swapped(right: Any) -> Any:
    """Your precision is the recall, and your recall the precision. That happens when the
    predictions are passed where the true labels belong."""
    return right.assign(precision=right["recall"], recall=right["precision"])


@compare_classifiers.mistake
@sealed
def averaged_over_classes(frame: Any) -> Any:
    """You average precision, recall and F1 over both classes. Report those of class 1 alone."""


@compare_classifiers.mistake
@sealed
def weighted_over_classes(frame: Any) -> Any:
    """You average precision, recall and F1 over both classes by their sizes, so the common class
    hides the misses on the rare one. Report those of class 1 alone."""


@compare_classifiers.mistake
@sealed
def undefined_precision_is_one(frame: Any) -> Any:
    """A model that never predicts class 1 gets a precision of 1 from you. A zero denominator
    gives 0: finding nothing earns nothing."""


@compare_classifiers.mistake
@sealed
def other_tree(frame: Any) -> Any:
    """All your models are right except the tree. A tree chooses among equally good splits at
    random, so it needs the seed 0, the columns in their given order and no other setting."""


@other_tree.judge
def all_but_the_tree(answer: Any, right: Any) -> None:
    compare_tables(answer, right, rows=list(right.index.drop("tree")))


# By number of rows: a grid, small since each setting costs five trees, and what the case exposes.
SEARCHES: dict[int, tuple[dict[str, list[Any]], list[str]]] = {
    50: ({"max_depth": [1, 2, 3]}, ["chosen_on_test_rows", "three_folds"]),
    65: ({"min_samples_leaf": [12, 7], "max_depth": [1, 3]}, ["unstratified_folds"]),
    72: ({"max_depth": [2, 1, 3]}, ["ten_folds"]),
    79: ({"max_depth": [None], "min_samples_leaf": [16, 6, 10]}, ["tree_seed", "tuned_for_f1"]),
}


def search(rng: Rng, n: int) -> Inputs:
    X, y = measurements(rng, n, noise=0.6)
    grid, exposes = SEARCHES[n]
    frame = with_a_repeat(as_frame(rng, X.T, "Outcome", y))
    return {"frame": frame, "grid": grid, "exposes": exposes}


def untidy_search(rng: Rng, n: int) -> Inputs:
    """Outcome is not the last column, the index is shuffled and the grid has no max_depth"""
    grid = {"min_samples_split": [30, 18, 9]}
    exposes = ["untuned_refit", "shuffled_folds", "rows_sorted"]
    return {"frame": untidy(rng, n)["frame"], "grid": grid, "exposes": exposes}


@task(
    inputs=search,
    sizes=list(SEARCHES),
    edges=[untidy_search],
    edge_sizes=(58,),
    hints=[
        "Choosing settings is part of training, so the test rows must play no part in it.",
        "A fitted grid search knows its best settings, and has already refitted a tree with them "
        "on all the rows that it was given.",
        "Split as before. Search the grid with five folds on the training part, score the "
        "refitted tree on the test part, and return the settings with that score.",
    ],
)
@sealed
def tune_tree(frame: Any, grid: dict[str, Any], *, exposes: list[str]) -> Any:
    """The best setting, which has no equal, and its accuracy on the test part."""


@tune_tree.mistake
@sealed
def cross_validation_score(frame: Any, grid: dict[str, Any]) -> Any:
    """You return the search's own score. The winner was picked for that score, so it flatters:
    only the test rows give an honest one."""


@tune_tree.mistake
@sealed
def training_accuracy(frame: Any, grid: dict[str, Any]) -> Any:
    """You score the best tree on the rows that it was trained on, and not on the test part."""


@tune_tree.mistake
@sealed
def searched_all_rows(frame: Any, grid: dict[str, Any]) -> Any:
    """You run the search on all the rows, so the tree has seen the test part before it is scored
    on it. Search within the training part."""


@tune_tree.mistake
@sealed
def chosen_on_test_rows(frame: Any, grid: dict[str, Any]) -> Any:
    """You pick the settings that score best on the test part. Its rows are then no longer unseen,
    and the score is too kind. Choose by cross-validation on the training part."""


@tune_tree.mistake
@sealed
def untuned_tree_scored(frame: Any, grid: dict[str, Any]) -> Any:
    """Your settings are right, but the accuracy is that of a default tree, which ignores them."""


@tune_tree.mistake
@sealed
def search_on_stratified_split(frame: Any, grid: dict[str, Any]) -> Any:
    """Your split is stratified, so other rows land in the test part. The lab's split is not."""


@tune_tree.mistake
@sealed
def other_search(frame: Any, grid: dict[str, Any]) -> Any:
    """You score a tree from the grid on the test part, but your search is not the lab's and ends
    at another tree. The lab's has five stratified folds, not shuffled, compares accuracies and
    seeds the tree with 0."""
