"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import get_scorer
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _split(frame):
    return train_test_split(
        frame.drop(columns="target"), frame["target"], test_size=0.3, random_state=42
    )


def _models():
    return {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }


def compare_regressors__pipelines_scorers(frame):
    X, X_test, y, y_test = _split(frame)
    scores = {}
    for name, model in _models().items():
        model = make_pipeline(StandardScaler(), model).fit(X, y)
        scores[name] = {
            "mae": -get_scorer("neg_mean_absolute_error")(model, X_test, y_test),
            "rmse": (-get_scorer("neg_mean_squared_error")(model, X_test, y_test)) ** 0.5,
            "r2": model.score(X_test, y_test),
        }
    return pd.DataFrame(scores).T


def compare_regressors__arrays_raw_moments(frame):
    X, X_test, y, y_test = (np.array(part, dtype=float, order="C") for part in _split(frame))
    scaler = StandardScaler().fit(X)
    table = pd.DataFrame(columns=["mae", "rmse", "r2"], index=list(_models()))
    total = y_test @ y_test - y_test.sum() ** 2 / len(y_test)
    for name, model in _models().items():
        errors = model.fit(scaler.transform(X), y).predict(scaler.transform(X_test)) - y_test
        table.loc[name] = [
            sum(map(abs, errors)) / len(errors),
            math.hypot(*errors) / math.sqrt(len(errors)),
            1 - errors @ errors / total,
        ]
    return table


def compare_regressors__table_of_errors(frame):
    train, test = train_test_split(frame, test_size=0.3, random_state=42)
    names = [name for name in frame.columns if name != "target"]
    scaler = StandardScaler().set_output(transform="pandas")
    X, X_test = scaler.fit_transform(train[names]), scaler.transform(test[names])
    truth = test["target"].to_numpy()
    errors = pd.DataFrame(
        {
            name: truth - model.fit(X, train["target"]).predict(X_test)
            for name, model in _models().items()
        }
    )
    mse = errors.pow(2).mean()
    table = pd.DataFrame(
        {"mae": errors.abs().mean(), "rmse": mse**0.5, "r2": 1 - mse / truth.var()}
    )
    return table.rename_axis(index="model", columns="metric")


def rank_features__pandas_sort(frame):
    X, _, y, _ = _split(frame)
    weights = make_pipeline(StandardScaler(), Ridge()).fit(X, y)[-1].coef_
    return pd.Series(weights, X.columns).abs().sort_values(ascending=False).index.tolist()


def rank_features__normal_equations(frame):
    X, _, y, _ = _split(frame)
    Z = StandardScaler().fit_transform(X)
    weights = np.linalg.inv(Z.T @ Z + np.eye(Z.shape[1])) @ Z.T @ (y - y.mean()).to_numpy()
    return X.columns[np.argsort(np.abs(weights))[::-1]]


def rank_features__own_scaler_squares(frame):
    X, _, y, _ = _split(frame)
    Z = (X - X.mean()) * (1 / X.std(ddof=0).where(X.max() > X.min(), 1.0))
    ranked = sorted(zip(Ridge().fit(Z, y).coef_ ** 2, X.columns), reverse=True)
    return tuple(name for _, name in ranked)
