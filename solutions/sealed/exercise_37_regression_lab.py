"""The sealed oracles and mistakes of the regression lab.

Unlike the solution, they scale, score and solve for Ridge's weights by hand.
"""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

from mlgrade import OneOf, assume, sealed_mistake

from ._labs import remembered
from .exercise_37_regression_lab import linear_models_agree

ROWS = ["linear", "lasso", "ridge", "tree", "forest", "boosting"]


def split(frame):
    train, test = train_test_split(np.arange(len(frame)), test_size=0.3, random_state=42)
    X, y = frame.to_numpy(float)[:, frame.columns != "target"], frame["target"].to_numpy(float)
    return X[train], X[test], y[train], y[test]


def z_scores(X, source):
    return (X - source.mean(axis=0)) / np.where(np.ptp(source, axis=0), source.std(axis=0), 1)


def standardized(train, test):
    return z_scores(train, train), z_scores(test, train)


def pooled(*parts):
    return [z_scores(X, np.vstack(parts)) for X in parts]


def as_they_are(*parts):
    return parts


@remembered
def linear_models(X, y):
    return [make().fit(X, y) for make in (LinearRegression, Lasso, Ridge)]


@remembered
def tree_models(X, y):
    models = [
        DecisionTreeRegressor(random_state=0),
        RandomForestRegressor(20, random_state=0),
        GradientBoostingRegressor(n_estimators=20, random_state=0),
    ]
    return [model.fit(X, y) for model in models]


def scores(y, predicted):
    squared = np.mean((y - predicted) ** 2)
    return np.mean(abs(y - predicted)), np.sqrt(squared), 1 - squared / y.var()


def table(parts, *, scale=standardized, scale_for_trees=None, score=scores):
    """Trees predict the same in any units, so most scalers can share their slow fits."""
    X_train, X_test, y_train, y_test = parts
    rows = []
    for fit, scaler in ((linear_models, scale), (tree_models, scale_for_trees or scale)):
        train, test = scaler(X_train, X_test)
        rows += [score(y_test, model.predict(test)) for model in fit(train, y_train)]
    return pd.DataFrame(rows, ROWS, ["mae", "rmse", "r2"])


def compare_regressors(frame):
    X, _, y, _ = parts = split(frame)
    # Lasso stops at a tolerance. One sweep more or less must be out of rounding's reach.
    sweeps = {Lasso(tol=tol).fit(z_scores(X, X), y).n_iter_ for tol in (0.9999e-4, 1.0001e-4)}
    assume(len(sweeps) == 1 and max(sweeps) < 500)
    right = table(parts)
    assume(right["r2"].abs().min() > 1e-3)
    return right


@sealed_mistake("compare_regressors")
def not_scaled(frame):
    """Your Lasso and Ridge get unscaled features, so their penalties fall hardest on the features
    whose numbers happen to be small."""
    return table(split(frame), scale=as_they_are, scale_for_trees=standardized)


@sealed_mistake("compare_regressors")
def scaler_saw_test_rows(frame):
    """Your scaler is fitted on all the rows, so the test rows help to shape the models that they
    are meant to judge. Split first, and fit the scaler on the training part."""
    return table(split(frame), scale=pooled, scale_for_trees=standardized)


@sealed_mistake("compare_regressors")
def r2_arguments_swapped(frame):
    """Your R² takes the predictions for the true values. Unlike the two errors, it is not
    symmetric: its baseline is the spread of the true values."""
    return table(split(frame), score=lambda y, predicted: scores(predicted, y))


@sealed_mistake("compare_regressors")
def scaler_refitted(frame):
    """You fit the scaler again on the test rows. The models then get them in other units than
    they were trained in. Both parts must be scaled with the training statistics."""
    return table(split(frame), scale=lambda *parts: [z_scores(X, X) for X in parts])


@sealed_mistake("compare_regressors")
def test_rows_not_scaled(frame):
    """Your models are trained on scaled rows, but predict from unscaled ones. They make sense
    only in the units that they were trained in."""
    return table(split(frame), scale=lambda train, test: (z_scores(train, train), test))


@sealed_mistake("compare_regressors", minor=True)
def columns_sorted(frame):
    """You sort the features by name. Trees choose among equally good splits by position, so the
    columns must stay in their given order."""
    return table(split(frame.sort_index(axis=1)))


@sealed_mistake("compare_regressors", judge=linear_models_agree)
def other_trees(right):
    """Your linear models are right, but not all of those made of trees. Each needs the seed 0 and
    only the listed settings: an ensemble has 20 trees."""
    right.loc["forest"] = right.loc["tree"]
    return right


def to_unit_range(train, test):
    ranges = np.ptp(train, axis=0)
    return [(X - train.min(axis=0)) / np.where(ranges, ranges, 1) for X in (train, test)]


def ridge(X, y, penalty=1):
    X = X - X.mean(axis=0)
    return np.linalg.solve(X.T @ X + penalty * np.eye(X.shape[1]), X.T @ (y - y.mean()))


def weights(frame, scale=standardized, fit=ridge):
    X_train, X_test, y_train, _ = split(frame)
    return fit(scale(X_train, X_test)[0], y_train)


def ranked(frame, sizes):
    """Return the names, the largest size first, with equal ones in either order."""
    orders = np.argsort(-sizes, kind="stable"), np.argsort(sizes, kind="stable")[::-1]
    first, second = (list(frame.columns.drop("target")[order]) for order in orders)
    return first if first == second else OneOf([first, second])


def rank_features(frame):
    sizes = abs(weights(frame))
    assume((np.diff(np.sort(sizes[sizes > 0]), prepend=0) > 0.005 * sizes.max()).all())
    return ranked(frame, sizes)


@sealed_mistake("rank_features")
def smallest_first(frame):
    """You list the feature with the smallest weight first. The largest should lead."""
    return ranked(frame, -abs(weights(frame)))


@sealed_mistake("rank_features")
def positions_for_names(frame):
    """Your order is right, but you return the positions of the features and not their names."""
    numbered = frame.rename(
        columns={name: i for i, name in enumerate(frame.columns.drop("target"))}
    )
    return rank_features(numbered)


@sealed_mistake("rank_features")
def signed_weights(frame):
    """You sort the weights with their signs, so a strong negative effect comes last. It matters
    as much as a strong positive one."""
    return ranked(frame, weights(frame))


@sealed_mistake("rank_features")
def weights_of_unscaled_features(frame):
    """Your weights are those of unscaled features. They reflect the units: the same length gets a
    weight 1,000 times larger in kilometres than in metres."""
    return ranked(frame, abs(weights(frame, as_they_are)))


@sealed_mistake("rank_features")
def weights_from_all_rows(frame):
    """You fit on all the rows. The model to explain is the one that was tested, which has seen
    only the training part."""
    X = frame.drop(columns="target").to_numpy(float)
    return ranked(frame, abs(ridge(z_scores(X, X), frame["target"].to_numpy())))


@sealed_mistake("rank_features")
def ranked_after_scaling_all_rows(frame):
    """Your scaler is fitted on all the rows, so the test rows set the units of the weights. Split
    first, and fit the scaler on the training part."""
    return ranked(frame, abs(weights(frame, pooled)))


@sealed_mistake("rank_features")
def weights_after_min_max(frame):
    """You scale to the range 0 to 1, so your weights are per range of a feature. The lab's are
    per standard deviation."""
    return ranked(frame, abs(weights(frame, to_unit_range)))


@sealed_mistake("rank_features")
def least_squares_weights(frame):
    """You rank by the weights of plain least squares. Ridge's penalty shares the credit among
    correlated features differently."""
    return ranked(frame, abs(weights(frame, fit=lambda X, y: ridge(X, y, penalty=1e-9))))


@sealed_mistake("rank_features")
def lasso_weights(frame):
    """You rank by the weights of Lasso, which sets some to 0. The lab ranks by those of Ridge."""
    return ranked(frame, abs(weights(frame, fit=lambda X, y: Lasso().fit(X, y).coef_)))
