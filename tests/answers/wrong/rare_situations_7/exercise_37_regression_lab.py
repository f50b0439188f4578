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


def _regressors():
    return {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }


def compare_regressors__features_by_substring(frame):
    """Wrong when a feature's name is part of the word target."""
    X, y = frame[[name for name in frame if name not in ("target")]], frame["target"]
    X_train, X_test, y_train, y_test = _split(X, y)
    scaler = StandardScaler().fit(X_train)
    X_train, X_test = scaler.transform(X_train), scaler.transform(X_test)
    rows = {}
    for name, model in _regressors().items():
        e = y_test - model.fit(X_train, y_train).predict(X_test)
        rows[name] = [e.abs().mean(), np.sqrt(np.mean(e**2)), 1 - np.mean(e**2) / np.var(y_test)]
    return pd.DataFrame.from_dict(rows, orient="index", columns=["mae", "rmse", "r2"])


def compare_regressors__divide_by_raw_deviation(frame):
    """Wrong when a feature is constant in the training part."""
    X, y = frame.drop(columns="target"), frame["target"]
    X_train, X_test, y_train, y_test = _split(X, y)
    scaler = StandardScaler().fit(X_train)
    deviation = np.sqrt(scaler.var_)
    X_train, X_test = (X_train - scaler.mean_) / deviation, (X_test - scaler.mean_) / deviation
    rows = {}
    for name, model in _regressors().items():
        e = y_test - model.fit(X_train, y_train).predict(X_test)
        rows[name] = [e.abs().mean(), np.sqrt(np.mean(e**2)), 1 - np.mean(e**2) / np.var(y_test)]
    return pd.DataFrame.from_dict(rows, orient="index", columns=["mae", "rmse", "r2"])


def rank_features__names_by_weight(frame):
    """Wrong when two features have exactly the same weight."""
    X, y = frame.drop(columns="target"), frame["target"]
    X_train, _, y_train, _ = _split(X, y)
    scaler = StandardScaler().fit(X_train)
    weights = np.abs(Ridge().fit(scaler.transform(X_train), y_train).coef_)
    names = dict(zip(weights, X.columns))
    return [names[weight] for weight in sorted(names, reverse=True)]


def rank_features__drop_by_pattern(frame):
    """Wrong when a feature's name contains the word target."""
    X, y = frame.loc[:, ~frame.columns.str.contains("target")], frame["target"]
    X_train, _, y_train, _ = _split(X, y)
    scaler = StandardScaler().fit(X_train)
    weights = np.abs(Ridge().fit(scaler.transform(X_train), y_train).coef_)
    return list(X.columns[np.argsort(-weights)])
