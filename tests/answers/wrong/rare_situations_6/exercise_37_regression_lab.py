"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_regressors__scales_by_hand(frame):
    """Wrong when a feature is constant in the training part."""
    X, y = frame.drop(columns="target"), frame["target"]
    X_train, X_test, y_train, y_test = _split(X.to_numpy(), y.to_numpy())
    mean, deviation = X_train.mean(axis=0), X_train.std(axis=0)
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
        errors = y_test - model.fit(X_train, y_train).predict(X_test)
        mse = np.mean(errors**2)
        rows.append([np.abs(errors).mean(), np.sqrt(mse), 1 - mse / y_test.var()])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__sorts_the_index(frame):
    """Wrong when the index is not ascending."""
    frame = frame.sort_index()
    X, y = frame.drop(columns="target"), frame["target"]
    X_train, X_test, y_train, y_test = _split(X.to_numpy(), y.to_numpy())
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
        errors = y_test - model.fit(X_train, y_train).predict(X_test)
        mse = np.mean(errors**2)
        rows.append([np.abs(errors).mean(), np.sqrt(mse), 1 - mse / y_test.var()])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__name_by_substring(frame):
    """Wrong when a feature's name is part of the word target."""
    X = frame[[name for name in frame.columns if name not in "target"]]
    X_train, _, y_train, _ = _split(X, frame["target"])
    weights = Ridge().fit(StandardScaler().fit_transform(X_train), y_train).coef_
    return list(X.columns[np.argsort(-np.abs(weights))])


def rank_features__keyed_by_weight(frame):
    """Wrong when two features have the same absolute weight."""
    X = frame.drop(columns="target")
    X_train, _, y_train, _ = _split(X, frame["target"])
    weights = Ridge().fit(StandardScaler().fit_transform(X_train), y_train).coef_
    names = dict(zip(np.abs(weights), X.columns))
    return [names[weight] for weight in sorted(names, reverse=True)]
