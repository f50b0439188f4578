"""Model-written right answers, written from the curriculum alone."""

import math

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _models():
    return {
        "linear": LinearRegression(),
        "lasso": Lasso(random_state=0),
        "ridge": Ridge(random_state=0),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }


def _frame_split(frame):
    X = frame.copy()
    y = X.pop("target")
    return train_test_split(X, y, test_size=0.3, random_state=42)


def _scaled_by_hand(frame):
    train, test = train_test_split(np.arange(len(frame)), test_size=0.3, random_state=42)
    X = frame.drop(columns="target").to_numpy(dtype=float)
    y = frame["target"].to_numpy(dtype=float)
    deviation = np.where(np.ptp(X[train], axis=0) == 0, 1, X[train].std(axis=0))
    X = (X - X[train].mean(axis=0)) / deviation
    return X[train], X[test], y[train], y[test]


def compare_regressors__pipelines_transposed(frame):
    X_train, X_test, y_train, y_test = _frame_split(frame)
    scores = {}
    for name, model in _models().items():
        pipeline = make_pipeline(StandardScaler(), model).fit(X_train, y_train)
        predicted = pipeline.predict(X_test)
        scores[name] = {
            "mae": metrics.mean_absolute_error(y_test, predicted),
            "rmse": math.sqrt(metrics.mean_squared_error(y_test, predicted)),
            "r2": pipeline.score(X_test, y_test),
        }
    return pd.DataFrame(scores).T


def compare_regressors__residual_table(frame):
    X_train, X_test, y_train, y_test = _frame_split(frame)
    scaler = StandardScaler().fit(X_train.to_numpy())
    train, test = scaler.transform(X_train.to_numpy()), scaler.transform(X_test.to_numpy())
    errors = pd.DataFrame(
        {name: y_test - m.fit(train, y_train).predict(test) for name, m in _models().items()}
    )
    mse = errors.pow(2).mean()
    table = pd.concat([errors.abs().mean(), mse**0.5, 1 - mse / y_test.var(ddof=0)], axis=1)
    table.columns = ["mae", "rmse", "r2"]
    print(table.round(3))
    return table.rename_axis(index="model", columns="metric")


def rank_features__pipeline_index(frame):
    X_train, _, y_train, _ = _frame_split(frame)
    pipeline = make_pipeline(StandardScaler(), Ridge()).fit(X_train, y_train)
    weights = pd.Series(pipeline[-1].coef_, index=X_train.columns)
    return weights.sort_values(key=abs, ascending=False).index


def rank_features__normal_equations(frame):
    X, _, y, _ = _scaled_by_hand(frame)
    weights = np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T @ (y - y.mean()))
    names = [name for name in frame.columns if name != "target"]
    return tuple(names[j] for j in np.argsort(np.abs(weights))[::-1])
