"""The sealed oracles and mistakes of the regression lab.

Unlike the solution, they scale, score and solve for Ridge's weights by hand.
"""

from functools import lru_cache

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

from mlgrade import assume

from ._labs import assume_exposed

ROWS = ["linear", "lasso", "ridge", "tree", "forest", "boosting"]


def split(frame):
    train, test = train_test_split(np.arange(len(frame)), test_size=0.3, random_state=42)
    X, y = frame.to_numpy(float)[:, frame.columns != "target"], frame["target"].to_numpy(float)
    return X[train], X[test], y[train], y[test]


def z_scores(X, source):
    return (X - source.mean(axis=0)) / source.std(axis=0)


def standardized(train, test):
    return z_scores(train, train), z_scores(test, train)


def pooled(*parts):
    return [z_scores(X, np.vstack(parts)) for X in parts]


def to_unit_range(train, test):
    return [(X - train.min(axis=0)) / np.ptp(train, axis=0) for X in (train, test)]


def as_they_are(*parts):
    return parts


@lru_cache(maxsize=8)
def fitted_trees(X, y, seed, count):
    """Most mistakes train on the same rows as the oracle, so these slow fits are shared."""
    models = [
        DecisionTreeRegressor(random_state=seed),
        RandomForestRegressor(count, random_state=seed),
        GradientBoostingRegressor(n_estimators=count, random_state=seed),
    ]
    return [model.fit(np.array(X), np.array(y)) for model in models]


def scores(y, predicted):
    squared = np.mean((y - predicted) ** 2)
    return np.mean(abs(y - predicted)), np.sqrt(squared), 1 - squared / y.var()


def table(parts, *, scale=standardized, score=scores, seed=0, count=20):
    X_train, X_test, y_train, y_test = parts
    train, test = scale(X_train, X_test)
    models = [make().fit(train, y_train) for make in (LinearRegression, Lasso, Ridge)]
    models += fitted_trees(tuple(map(tuple, train)), tuple(y_train), seed, count)
    rows = [score(y_test, model.predict(test)) for model in models]
    return pd.DataFrame(rows, ROWS, ["mae", "rmse", "r2"])


def compare_regressors(frame, exposes):
    X, _, y, _ = parts = split(frame)
    # Lasso stops at a tolerance. One sweep more or less must be out of rounding's reach.
    sweeps = {Lasso(tol=tol).fit(z_scores(X, X), y).n_iter_ for tol in (0.9999e-4, 1.0001e-4)}
    assume(len(sweeps) == 1 and max(sweeps) < 500)
    right = table(parts)
    assume(right["r2"].abs().min() > 1e-3)
    assume_exposed(exposes, globals(), right, frame=frame)
    return right


def r2_clipped(frame):
    return table(split(frame)).clip(lower=0)


def r2_arguments_swapped(frame):
    return table(split(frame), score=lambda y, predicted: scores(predicted, y))


def not_scaled(frame):
    return table(split(frame), scale=as_they_are)


def scaler_saw_test_rows(frame):
    return table(split(frame), scale=pooled)


def min_max_scaler(frame):
    return table(split(frame), scale=to_unit_range)


def scaler_refitted(frame):
    return table(split(frame), scale=lambda *parts: [z_scores(X, X) for X in parts])


def test_rows_not_scaled(frame):
    return table(split(frame), scale=lambda train, test: (z_scores(train, train), test))


def scored_on_training_rows(frame):
    X, _, y, _ = split(frame)
    return table((X, X, y, y))


def last_column_as_target(frame):
    return table(split(frame.set_axis([*range(frame.shape[1] - 1), "target"], axis=1)))


def hundred_trees(frame):
    return table(split(frame), count=100)


def other_trees(frame):
    return table(split(frame), seed=42)


def ridge(X, y, penalty=1):
    X = X - X.mean(axis=0)
    return np.linalg.solve(X.T @ X + penalty * np.eye(X.shape[1]), X.T @ (y - y.mean()))


def weights(frame, scale=standardized, fit=ridge):
    X_train, X_test, y_train, _ = split(frame)
    return fit(scale(X_train, X_test)[0], y_train)


def ranked(frame, sizes):
    return list(frame.columns.drop("target")[np.argsort(-sizes, kind="stable")])


def rank_features(frame, exposes):
    sizes = abs(weights(frame))
    assume((np.diff(np.sort(sizes)) > 0.005 * sizes.max()).all())
    right = ranked(frame, sizes)
    assume_exposed(exposes, globals(), right, frame=frame)
    return right


def signed_weights(frame):
    return ranked(frame, weights(frame))


def weights_of_unscaled_features(frame):
    return ranked(frame, abs(weights(frame, as_they_are)))


def weights_from_all_rows(frame):
    X = frame.drop(columns="target").to_numpy(float)
    return ranked(frame, abs(ridge(z_scores(X, X), frame["target"].to_numpy())))


def ranked_after_scaling_all_rows(frame):
    return ranked(frame, abs(weights(frame, pooled)))


def weights_after_min_max(frame):
    return ranked(frame, abs(weights(frame, to_unit_range)))


def least_squares_weights(frame):
    return ranked(frame, abs(weights(frame, fit=lambda X, y: ridge(X, y, penalty=0))))


def lasso_weights(frame):
    return ranked(frame, abs(weights(frame, fit=lambda X, y: Lasso().fit(X, y).coef_)))


def ranked_by_correlation(frame):
    return ranked(frame, abs(weights(frame, fit=lambda X, y: X.T @ y)))


def ranks_for_order(frame):
    return ranked(frame, -np.argsort(-abs(weights(frame))))
