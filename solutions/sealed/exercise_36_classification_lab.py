"""The sealed oracles and mistakes of the classification lab.

Unlike the solution, they scale, count and cross-validate by hand.
"""

from functools import partial

import numpy as np
import pandas as pd
from sklearn import config_context
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, ParameterGrid, StratifiedKFold, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from mlgrade import OneOf, assume, sealed_mistake

from ._labs import assume_converged, assume_portable, held_out, remembered
from .exercise_36_classification_lab import all_but_the_tree

MODELS = {
    "tree": partial(DecisionTreeClassifier, random_state=0),
    "logistic": LogisticRegression,
    "logistic_scaled": LogisticRegression,
    "knn": KNeighborsClassifier,
    "svm": SVC,
    "naive_bayes": GaussianNB,
}
COLUMNS = ["accuracy", "precision", "recall", "f1"]
FIVE_FOLDS = StratifiedKFold(5)

unchecked = config_context(skip_parameter_validation=True, assume_finite=True)


def split(frame, test_size=0.3, stratify=None):
    rows = np.arange(len(frame))
    train, test = train_test_split(rows, test_size=test_size, random_state=42, stratify=stratify)
    X, y = frame.to_numpy(float)[:, frame.columns != "Outcome"], frame["Outcome"].to_numpy()
    return X[train], X[test], y[train], y[test]


def z_scores(X, source):
    return (X - source.mean(axis=0)) / source.std(axis=0)


def standardized(train, test):
    return z_scores(train, train), z_scores(test, train)


def scores(y, predicted, undefined=0.0):
    hits, called, real = np.sum(y & predicted), predicted.sum(), y.sum()
    precision = hits / called if called else undefined
    return np.array([np.mean(y == predicted), precision, hits / real, 2 * hits / (called + real)])


@remembered
@unchecked
def fitted(name, X, y, X_new):
    model = MODELS[name]().fit(X, y)
    return model, model.predict(X_new)


def table(parts, *, scale=standardized, scaled=("logistic_scaled",), score=scores, careful=False):
    X_train, X_test, y_train, y_test = parts
    rows = []
    for name in MODELS:
        train, test = scale(X_train, X_test) if name in scaled else (X_train, X_test)
        model, predicted = fitted(name, train, y_train, test)
        if careful:
            assume_clear(model, train, y_train, test)
        rows.append(score(y_test, predicted))
    return pd.DataFrame(rows, list(MODELS), COLUMNS)


def assume_clear(model, X, y, X_new):
    """Keep clear of predictions that rounding or a solver's tolerance could change."""
    match model:
        case DecisionTreeClassifier():
            assume_portable(model, X, y)
        case LogisticRegression():
            assume_converged(model, X_new)
        case KNeighborsClassifier():
            assume(np.diff(model.kneighbors(X_new, 6)[0])[:, -1].min() > 1e-6)
        case SVC():
            assume(abs(model.decision_function(X_new)).min() > 0.01)
        case GaussianNB():
            assume(abs(model.predict_proba(X_new) - 0.5).min() > 1e-6)


def compare_classifiers(frame):
    return table(split(frame), careful=True)


@sealed_mistake("compare_classifiers")
def scaler_refitted(frame):
    """You fit the scaler again on the test rows. The model then gets them in other units than it
    was trained in. Both parts must be scaled with the training statistics."""
    return table(split(frame), scale=lambda *parts: [z_scores(X, X) for X in parts])


@sealed_mistake("compare_classifiers")
def scaler_saw_test_rows(frame):
    """Your scaler is fitted on all the rows, so the test rows help to shape the model that they
    are meant to judge. Split first, and fit the scaler on the training part."""
    return table(split(frame), scale=lambda *parts: [z_scores(X, np.vstack(parts)) for X in parts])


@sealed_mistake("compare_classifiers")
def test_rows_not_scaled(frame):
    """logistic_scaled is trained on scaled rows, but predicts from unscaled ones. Its weights
    make sense only in the units that it was trained in."""
    return table(split(frame), scale=lambda train, test: (z_scores(train, train), test))


@sealed_mistake("compare_classifiers")
def everything_scaled(frame):
    """All your models get scaled features. Here only logistic_scaled does, so that the table
    shows what scaling changes."""
    return table(split(frame), scaled=MODELS)


@sealed_mistake("compare_classifiers")
def stratified_split(frame):
    """Your split is stratified, so other rows land in the test part. The lab's split is not."""
    return table(split(frame, stratify=frame["Outcome"]))


@sealed_mistake("compare_classifiers")
def fifth_held_out(frame):
    """You test on 20% of the rows. The lab holds out 30%."""
    return table(split(frame, test_size=0.2))


@sealed_mistake("compare_classifiers")
def scored_on_training_rows(frame):
    """You score the models on the rows that they were trained on. That rewards memorising: the
    tree looks perfect."""
    X, _, y, _ = split(frame)
    return table((X, X, y, y))


@sealed_mistake("compare_classifiers")
def outcome_among_features(frame):
    """Outcome is still among your features, so the models can read off the answer."""
    return table(split(frame.rename(columns={"Outcome": "copy"}).assign(Outcome=frame["Outcome"])))


@sealed_mistake("compare_classifiers")
def weighted_over_classes(frame):
    """You average precision, recall and F1 over both classes by their sizes, so the common class
    hides the misses on the rare one. Report those of class 1 alone."""

    def score(y, predicted):
        return y.mean() * scores(y, predicted) + (1 - y.mean()) * scores(1 - y, 1 - predicted)

    return table(split(frame), score=score)


@sealed_mistake("compare_classifiers", minor=True)
def undefined_precision_is_one(frame):
    """A model that never predicts class 1 gets a precision of 1 from you. A zero denominator
    gives 0: finding nothing earns nothing."""
    return table(split(frame), score=partial(scores, undefined=1.0))


@sealed_mistake("compare_classifiers", judge=all_but_the_tree)
def other_tree(frame, right):
    """All your models are right except the tree. A tree chooses among equally good splits at
    random, so it needs the seed 0, the columns in their given order and no other setting."""
    right.loc["tree"] = tree_scores({}, split(frame), seed=42)
    return right


@remembered
@unchecked
def tree(setting, seed, X, y):
    model = DecisionTreeClassifier(random_state=seed, **setting)
    return model.fit(X.astype("f4"), y, check_input=False)


def tree_scores(setting, parts, seed=0, careful=False):
    X_train, X_test, y_train, y_test = parts
    model = tree(setting, seed, X_train, y_train)
    if careful:
        assume_portable(model, X_train, y_train)
    return scores(y_test, model.tree_.predict(X_test.astype("f4")).argmax(axis=1))


def validate(parts, grid, folds=FIVE_FOLDS, **options):
    """Return each setting's mean score over the folds of the training part."""
    X, _, y, _ = parts
    cuts = [(X[train], X[test], y[train], y[test]) for train, test in folds.split(X, y)]
    return [
        np.average([tree_scores(setting, cut, **options)[0] for cut in cuts])
        for setting in ParameterGrid(grid)
    ]


def winner(parts, grid, means, **options):
    best = ParameterGrid(grid)[int(np.argmax(means))]
    return best, tree_scores(best, parts, **options)[0]


def tuned(parts, grid, **changes):
    return winner(parts, grid, validate(parts, grid, **changes))


def tune_tree(frame, grid):
    parts = split(frame)
    means = validate(parts, grid, careful=True)
    assume(np.diff(sorted(means))[-1] > 1e-6)
    return winner(parts, grid, means, careful=True)


@sealed_mistake("tune_tree")
def cross_validation_score(frame, grid, right):
    """You return the search's own score. The winner was picked for that score, so it flatters:
    only the test rows give an honest one."""
    return right[0], max(validate(split(frame), grid))


@sealed_mistake("tune_tree")
def training_accuracy(frame, right):
    """You score the best tree on the rows that it was trained on, and not on the test part."""
    X, _, y, _ = split(frame)
    return right[0], tree_scores(right[0], (X, X, y, y))[0]


@sealed_mistake("tune_tree")
def searched_all_rows(frame, grid):
    """You run the search on all the rows, so the tree has seen the test part before it is scored
    on it. Search within the training part."""
    X, y = frame.drop(columns="Outcome").to_numpy(), frame["Outcome"].to_numpy()
    test = held_out(len(frame))
    X_train, X_test, y_train, y_test = split(frame)
    rejoined = np.vstack([X_train, X_test]), X_test, np.append(y_train, y_test), y_test
    return OneOf([tuned((X, X[test], y, y[test]), grid), tuned(rejoined, grid)])


@sealed_mistake("tune_tree")
def chosen_on_test_rows(frame, grid):
    """You pick the settings that score best on the test part. Its rows are then no longer unseen,
    and the score is too kind. Choose by cross-validation on the training part."""
    parts = split(frame)
    return winner(parts, grid, [tree_scores(setting, parts)[0] for setting in ParameterGrid(grid)])


@sealed_mistake("tune_tree")
def untuned_tree_scored(frame, right):
    """Your settings are right, but the accuracy is that of a default tree, which ignores them."""
    return right[0], tree_scores({}, split(frame))[0]


@sealed_mistake("tune_tree")
def search_on_stratified_split(frame, grid):
    """Your split is stratified, so other rows land in the test part. The lab's split is not."""
    return tuned(split(frame, stratify=frame["Outcome"]), grid)


@sealed_mistake("tune_tree")
def settings_left_out(frame, right):
    """Your settings are right, but the tree that you score does not have all of them. A grid may
    name any parameter of a tree."""
    kept = {name: value for name, value in right[0].items() if name != "min_samples_split"}
    return right[0], tree_scores(kept, split(frame))[0]


@sealed_mistake("tune_tree")
def rows_sorted(frame, grid):
    """You sort the rows by their index first, so other rows land in the test part."""
    return tuned(split(frame.sort_index()), grid)


@sealed_mistake("tune_tree")
def other_number_of_folds(frame, grid):
    """Your answers are those of a search with another number of folds. The lab's has 5."""
    return OneOf(tuned(split(frame), grid, folds=StratifiedKFold(count)) for count in (3, 6, 10))


@sealed_mistake("tune_tree")
def unstratified_folds(frame, grid):
    """Your folds are plain blocks of rows. With cv=5, the search gives each fold the same share of
    each class."""
    return tuned(split(frame), grid, folds=KFold(5))


@sealed_mistake("tune_tree", minor=True)
def tree_seed(frame, grid):
    """You seed the trees with 42, so they choose differently among equally good splits. The
    split's seed is 42; the trees' is 0."""
    parts = split(frame)
    return winner(parts, grid, validate(parts, grid, seed=42), seed=42)


@sealed_mistake("tune_tree")
def other_search(frame, grid, right):
    """You score a tree from the grid on the test part, but your search is not the lab's and ends
    at another tree. The lab's has five stratified folds, not shuffled, compares accuracies and
    seeds the tree with 0."""
    parts, settings = split(frame), list(ParameterGrid(grid))[::-1]
    outcomes = [(one, tree_scores(one, parts, seed)[0]) for one in settings for seed in (42, 0)]
    return OneOf(sorted(outcomes, key=lambda outcome: (outcome == right, outcome[1])))
