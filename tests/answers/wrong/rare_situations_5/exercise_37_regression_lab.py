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
    X_train, X_test, y_train, y_test = _split(frame.drop(columns="target"), frame["target"])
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
        errors = y_test.to_numpy() - model.fit(X_train, y_train).predict(X_test)
        mse = np.mean(errors**2)
        rows.append([np.abs(errors).mean(), np.sqrt(mse), 1 - mse / np.var(y_test)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__name_inside_target(frame):
    """Wrong when a feature's name is a part of the word "target"."""
    features = [name for name in frame.columns if name not in "target"]
    X_train, X_test, y_train, y_test = _split(frame[features], frame["target"])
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
        errors = y_test.to_numpy() - model.fit(X_train, y_train).predict(X_test)
        mse = np.mean(errors**2)
        rows.append([np.abs(errors).mean(), np.sqrt(mse), 1 - mse / np.var(y_test)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__names_by_weight(frame):
    """Wrong when two features have exactly the same weight."""
    X = frame.drop(columns="target")
    X_train, _, y_train, _ = _split(X, frame["target"])
    weights = np.abs(Ridge().fit(StandardScaler().fit_transform(X_train), y_train).coef_)
    names = dict(zip(weights, X.columns))
    return [names[weight] for weight in sorted(names, reverse=True)]


def rank_features__rounded_weights(frame):
    """Wrong when the target is so small that all weights round to 0."""
    X = frame.drop(columns="target")
    X_train, _, y_train, _ = _split(X, frame["target"])
    weights = np.abs(Ridge().fit(StandardScaler().fit_transform(X_train), y_train).coef_)
    return list(X.columns[np.argsort(-weights.round(6), kind="stable")])
