"""Model-written right answers."""

import math

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _dot(a, b):
    return sum(float(u) * float(v) for u, v in zip(a, b))


def _sqdist(a, b):
    return sum((float(u) - float(v)) ** 2 for u, v in zip(a, b))


def _solve(M, b):
    n = len(b)
    rows = [list(M[i]) + [b[i]] for i in range(n)]
    for c in range(n):
        pivot = max(range(c, n), key=lambda r: abs(rows[r][c]))
        rows[c], rows[pivot] = rows[pivot], rows[c]
        for r in range(n):
            if r != c:
                factor = rows[r][c] / rows[c][c]
                rows[r] = [u - factor * v for u, v in zip(rows[r], rows[c])]
    return [rows[i][n] / rows[i][i] for i in range(n)]


def _standardized(X_train, X):
    result = np.zeros(X.shape)
    for j in range(X.shape[1]):
        column = X_train[:, j].tolist()
        mean = _mean(column)
        deviation = math.sqrt(_mean((v - mean) ** 2 for v in column))
        if max(column) == min(column):
            deviation = 1
        for i in range(len(X)):
            result[i, j] = (X[i, j] - mean) / deviation
    return result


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


def compare_regressors__scored_by_hand(frame):
    X_train, X_test, y_train, y_test = _split(frame)
    scaler = StandardScaler().fit(X_train)
    mean, rows = _mean(y_test), []
    for model in _models().values():
        predicted = model.fit(scaler.transform(X_train), y_train).predict(scaler.transform(X_test))
        sse = _sqdist(y_test, predicted)
        mae = _mean(abs(a - b) for a, b in zip(y_test, predicted))
        rows.append(
            [mae, math.sqrt(sse / len(y_test)), 1 - sse / sum((v - mean) ** 2 for v in y_test)]
        )
    return pd.DataFrame(rows, index=list(_models()), columns=["mae", "rmse", "r2"])


def compare_regressors__pipelines(frame):
    X_train, X_test, y_train, y_test = _split(frame)
    metrics = {"mae": mean_absolute_error, "rmse": root_mean_squared_error, "r2": r2_score}
    table = {}
    for name, model in _models().items():
        predicted = make_pipeline(StandardScaler(), model).fit(X_train, y_train).predict(X_test)
        table[name] = {key: metric(y_test, predicted) for key, metric in metrics.items()}
    return pd.DataFrame(table).T


def rank_features__elimination(frame):
    X_train, _, y_train, _ = _split(frame)
    columns = _standardized(X_train.to_numpy(), X_train.to_numpy()).T.tolist()
    M = [[_dot(a, b) + (i == j) for j, b in enumerate(columns)] for i, a in enumerate(columns)]
    mean = _mean(y_train)
    w = _solve(M, [_dot(c, [v - mean for v in y_train]) for c in columns])
    weights = dict(zip(X_train.columns, w))
    return sorted(weights, key=lambda name: -abs(weights[name]))


def rank_features__pandas(frame):
    X_train, _, y_train, _ = _split(frame)
    model = make_pipeline(StandardScaler(), Ridge()).fit(X_train, y_train)
    return pd.Series(model[-1].coef_, X_train.columns).abs().sort_values().index[::-1].tolist()
