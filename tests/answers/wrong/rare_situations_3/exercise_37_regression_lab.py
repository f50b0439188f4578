"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_regressors__drops_duplicates(frame):
    """Wrong when a whole row occurs twice."""
    frame = frame.drop_duplicates()
    X_train, X_test, y_train, y_test = _split(frame.drop(columns="target"), frame["target"])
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
        p = model.fit(X_train, y_train).predict(X_test)
        e = y_test.to_numpy() - p
        rows.append([np.abs(e).mean(), np.sqrt(np.mean(e**2)), r2_score(y_test, p)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__common_dtypes_only(frame):
    """Wrong when a feature is stored in a narrow number type."""
    X_train, X_test, y_train, y_test = _split(
        frame.drop(columns="target").select_dtypes(["int64", "float64"]), frame["target"]
    )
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
        p = model.fit(X_train, y_train).predict(X_test)
        e = y_test.to_numpy() - p
        rows.append([np.abs(e).mean(), np.sqrt(np.mean(e**2)), r2_score(y_test, p)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__nonzero_only(frame):
    """Wrong when a feature is constant on the training part."""
    X = frame.drop(columns="target")
    X_train, _, y_train, _ = _split(X, frame["target"])
    weights = np.abs(Ridge().fit(StandardScaler().fit_transform(X_train), y_train).coef_)
    return [X.columns[j] for j in np.argsort(-weights) if weights[j] > 0]


def rank_features__rounded_weights(frame):
    """Wrong when the target is so small that the weights are below 1e-6."""
    X = frame.drop(columns="target")
    X_train, _, y_train, _ = _split(X, frame["target"])
    weights = np.abs(Ridge().fit(StandardScaler().fit_transform(X_train), y_train).coef_)
    return [X.columns[j] for j in np.argsort(-weights.round(6))]
