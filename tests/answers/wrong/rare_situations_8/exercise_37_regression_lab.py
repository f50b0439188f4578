"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_regressors__own_scaler(frame):
    """Wrong when a feature is constant in the training part."""
    X, y = frame.drop(columns="target"), frame["target"]
    X_train, X_test, y_train, y_test = _split(X, y)
    mean, deviation = X_train.mean(), X_train.std(ddof=0)
    X_train, X_test = (X_train - mean) / deviation, (X_test - mean) / deviation
    models = {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }
    rows = []
    for model in models.values():
        predicted = model.fit(X_train, y_train).predict(X_test)
        metrics = mean_absolute_error, root_mean_squared_error, r2_score
        rows.append([metric(y_test, predicted) for metric in metrics])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__name_contains(frame):
    """Wrong when the name of a feature contains the word target."""
    X, y = frame[[name for name in frame if "target" not in str(name)]], frame["target"]
    X_train, X_test, y_train, y_test = _split(X, y)
    scaler = StandardScaler().fit(X_train)
    X_train, X_test = scaler.transform(X_train), scaler.transform(X_test)
    models = {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }
    rows = []
    for model in models.values():
        predicted = model.fit(X_train, y_train).predict(X_test)
        metrics = mean_absolute_error, root_mean_squared_error, r2_score
        rows.append([metric(y_test, predicted) for metric in metrics])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__keyed_by_weight(frame):
    """Wrong when two features have exactly the same weight, such as constant ones."""
    X, y = frame.drop(columns="target"), frame["target"]
    X_train, _, y_train, _ = _split(X, y)
    sizes = np.abs(Ridge().fit(StandardScaler().fit_transform(X_train), y_train).coef_)
    name_of = dict(zip(sizes, X.columns))
    return [name_of[size] for size in sorted(name_of, reverse=True)]


def rank_features__rounded_weights(frame):
    """Wrong when the target is in tiny units, so that all weights are tiny."""
    X, y = frame.drop(columns="target"), frame["target"]
    X_train, _, y_train, _ = _split(X, y)
    sizes = np.abs(Ridge().fit(StandardScaler().fit_transform(X_train), y_train).coef_)
    return list(X.columns[np.argsort(-sizes.round(6))])
