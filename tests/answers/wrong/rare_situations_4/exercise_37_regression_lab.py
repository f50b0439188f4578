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


def compare_regressors__duplicate_rows(frame):
    """Wrong when a row is repeated."""
    frame = frame.drop_duplicates()
    X, X_test, y, y_test = _split(frame.drop(columns="target"), frame["target"])
    scaler = StandardScaler().fit(X)
    X, X_test = scaler.transform(X), scaler.transform(X_test)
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
        p = model.fit(X, y).predict(X_test)
        rows.append(
            [np.mean(np.abs(p - y_test)), np.sqrt(np.mean((p - y_test) ** 2)), r2_score(y_test, p)]
        )
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__drops_identifiers(frame):
    """Wrong when a feature is named id or index."""
    frame = frame.drop(columns=["id", "index"], errors="ignore")
    X, X_test, y, y_test = _split(frame.drop(columns="target"), frame["target"])
    scaler = StandardScaler().fit(X)
    X, X_test = scaler.transform(X), scaler.transform(X_test)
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
        p = model.fit(X, y).predict(X_test)
        rows.append(
            [np.mean(np.abs(p - y_test)), np.sqrt(np.mean((p - y_test) ** 2)), r2_score(y_test, p)]
        )
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__rounded_weights(frame):
    """Wrong when the target is so small that weights agree to six decimals."""
    X, _, y, _ = _split(frame.drop(columns="target"), frame["target"])
    weights = np.abs(Ridge().fit(StandardScaler().fit_transform(X), y).coef_)
    return list(X.columns[np.argsort(-weights.round(6), kind="stable")])


def rank_features__nonzero_only(frame):
    """Wrong when a feature is constant in the training part."""
    X, _, y, _ = _split(frame.drop(columns="target"), frame["target"])
    weights = np.abs(Ridge().fit(StandardScaler().fit_transform(X), y).coef_)
    return [X.columns[j] for j in np.argsort(-weights) if weights[j] > 0]
