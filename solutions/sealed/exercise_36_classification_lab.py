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

from mlgrade import OneOf, assume

from ._labs import assume_converged, assume_exposed, assume_portable, held_out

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


def split(frame, **changes):
    train, test = train_test_split(
        np.arange(len(frame)), **{"test_size": 0.3, "random_state": 42} | changes
    )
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


@unchecked
def table(parts, *, scale=standardized, scaled=("logistic_scaled",), score=scores, careful=False):
    X_train, X_test, y_train, y_test = parts
    rows = []
    for name, make in MODELS.items():
        train, test = scale(X_train, X_test) if name in scaled else (X_train, X_test)
        model = make().fit(train, y_train)
        if careful:
            assume_clear(model, train, y_train, test)
        rows.append(score(y_test, model.predict(test)))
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


def compare_classifiers(frame, exposes):
    right = table(split(frame), careful=True)
    assume_exposed(exposes, globals(), right, frame=frame)
    return right


def scaler_refitted(frame):
    return table(split(frame), scale=lambda *parts: [z_scores(X, X) for X in parts])


def scaler_saw_test_rows(frame):
    return table(split(frame), scale=lambda *parts: [z_scores(X, np.vstack(parts)) for X in parts])


def test_rows_not_scaled(frame):
    return table(split(frame), scale=lambda train, test: (z_scores(train, train), test))


def min_max_scaler(frame):
    def scale(train, test):
        return [(X - train.min(axis=0)) / np.ptp(train, axis=0) for X in (train, test)]

    return table(split(frame), scale=scale)


def everything_scaled(frame):
    return table(split(frame), scaled=MODELS)


def distance_models_scaled(frame):
    return table(split(frame), scaled=("logistic_scaled", "knn", "svm"))


def stratified_split(frame):
    return table(split(frame, stratify=frame["Outcome"]))


def quarter_held_out(frame):
    return table(split(frame, test_size=0.25))


def fifth_held_out(frame):
    return table(split(frame, test_size=0.2))


def split_seeded_with_zero(frame):
    return table(split(frame, random_state=0))


def scored_on_training_rows(frame):
    X, _, y, _ = split(frame)
    return table((X, X, y, y))


def trained_on_all_rows(frame):
    _, X_test, _, y_test = split(frame)
    X, y = frame.drop(columns="Outcome").to_numpy(), frame["Outcome"].to_numpy()
    return table((X, X_test, y, y_test))


def outcome_among_features(frame):
    return table(split(frame.rename(columns={"Outcome": "copy"}).assign(Outcome=frame["Outcome"])))


def last_column_as_outcome(frame):
    return table(split(frame.set_axis([*range(frame.shape[1] - 1), "Outcome"], axis=1)))


def over_classes(frame, share_of_ones):
    def score(y, predicted):
        share = share_of_ones(y)
        return share * scores(y, predicted) + (1 - share) * scores(1 - y, 1 - predicted)

    return table(split(frame), score=score)


def averaged_over_classes(frame):
    return over_classes(frame, lambda y: 0.5)


def weighted_over_classes(frame):
    return over_classes(frame, np.mean)


def undefined_precision_is_one(frame):
    return table(split(frame), score=partial(scores, undefined=1.0))


def other_tree(frame):
    X_train, X_test, y_train, y_test = parts = split(frame)
    result = table(parts)
    tree = DecisionTreeClassifier(random_state=42).fit(X_train, y_train)
    result.loc["tree"] = scores(y_test, tree.predict(X_test))
    return result


@unchecked
def tree_scores(setting, parts, seed=0, careful=False):
    X_train, X_test, y_train, y_test = parts
    tree = DecisionTreeClassifier(random_state=seed, **setting)
    tree.fit(X_train.astype("f4"), y_train, check_input=False)
    if careful:
        assume_portable(tree, X_train, y_train)
    return scores(y_test, tree.predict(X_test.astype("f4"), check_input=False))


def validate(parts, grid, folds=FIVE_FOLDS, metric="accuracy", **options):
    """Return each setting's mean score over the folds of the training part."""
    X, _, y, _ = parts
    cuts = [(X[train], X[test], y[train], y[test]) for train, test in folds.split(X, y)]
    column = COLUMNS.index(metric)
    return [
        np.average([tree_scores(setting, cut, **options)[column] for cut in cuts])
        for setting in ParameterGrid(grid)
    ]


def winner(parts, grid, means, **options):
    best = ParameterGrid(grid)[int(np.argmax(means))]
    return best, tree_scores(best, parts, **options)[0]


def tuned(parts, grid, **changes):
    return winner(parts, grid, validate(parts, grid, **changes))


def tune_tree(frame, grid, exposes):
    parts = split(frame)
    means = validate(parts, grid, careful=True)
    assume(np.diff(sorted(means))[-1] > 1e-6)
    right = winner(parts, grid, means, careful=True)
    assume_exposed(exposes, globals(), right, frame=frame, grid=grid)
    return right


def cross_validation_score(frame, grid, right):
    return right[0], max(validate(split(frame), grid))


def training_accuracy(frame, right):
    X, _, y, _ = split(frame)
    return right[0], tree_scores(right[0], (X, X, y, y))[0]


def searched_all_rows(frame, grid):
    X, y = frame.drop(columns="Outcome").to_numpy(), frame["Outcome"].to_numpy()
    test = held_out(len(frame))
    X_train, X_test, y_train, y_test = split(frame)
    rejoined = np.vstack([X_train, X_test]), X_test, np.append(y_train, y_test), y_test
    return OneOf([tuned((X, X[test], y, y[test]), grid), tuned(rejoined, grid)])


def chosen_on_test_rows(frame, grid):
    parts = split(frame)
    return winner(parts, grid, [tree_scores(setting, parts)[0] for setting in ParameterGrid(grid)])


def untuned_tree_scored(frame, right):
    return right[0], tree_scores({}, split(frame))[0]


def other_search(frame, grid, right):
    """Cover the searches below, which have too few outcomes to be told apart."""
    parts, settings = split(frame), list(ParameterGrid(grid))[::-1]
    outcomes = [(one, tree_scores(one, parts, seed)[0]) for one in settings for seed in (42, 0)]
    return OneOf(sorted(outcomes, key=lambda outcome: (outcome == right, outcome[1])))


def three_folds(frame, grid):
    return tuned(split(frame), grid, folds=StratifiedKFold(3))


def ten_folds(frame, grid):
    return tuned(split(frame), grid, folds=StratifiedKFold(10))


def unstratified_folds(frame, grid):
    return tuned(split(frame), grid, folds=KFold(5))


def shuffled_folds(frame, grid):
    return tuned(split(frame), grid, folds=StratifiedKFold(5, shuffle=True, random_state=42))


def rows_sorted(frame, grid):
    return tuned(split(frame.sort_index()), grid)


def untuned_refit(frame, grid):
    return untuned_tree_scored(frame, tuned(split(frame), grid))


def tuned_for_f1(frame, grid):
    return tuned(split(frame), grid, metric="f1")


def tree_seed(frame, grid):
    parts = split(frame)
    return winner(parts, grid, validate(parts, grid, seed=42), seed=42)


def search_on_stratified_split(frame, grid):
    return tuned(split(frame, stratify=frame["Outcome"]), grid)
