"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _split(frame, target):
    X, y = frame.drop(columns=target), frame[target]
    return train_test_split(X, y, test_size=0.3, random_state=42)


def compare_regressors__usual_dtypes(frame):
    """Wrong when a feature is stored as int32 or float32."""
    frame = frame[[c for c in frame if c == "target" or frame[c].dtype in ("int64", "float64")]]
    X, X_test, y, y_test = _split(frame, "target")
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
        predicted = model.fit(X, y).predict(X_test)
        e = y_test - predicted
        rows.append([e.abs().mean(), np.sqrt((e**2).mean()), r2_score(y_test, predicted)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__id_column(frame):
    """Wrong when a feature counts up in ones like a row number."""
    ids = [c for c in frame if c != "target" and (frame[c].diff().iloc[1:] == 1).all()]
    if len(ids) < frame.shape[1] - 1:
        frame = frame.drop(columns=ids)
    X, X_test, y, y_test = _split(frame, "target")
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
        predicted = model.fit(X, y).predict(X_test)
        e = y_test - predicted
        rows.append([e.abs().mean(), np.sqrt((e**2).mean()), r2_score(y_test, predicted)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__rounded_weights(frame):
    """Wrong when the target is tiny, so that the weights round to 0."""
    X, _, y, _ = _split(frame, "target")
    weights = np.abs(Ridge().fit(StandardScaler().fit_transform(X), y).coef_)
    return list(X.columns[np.argsort(-weights.round(6), kind="stable")])


def rank_features__substring_name(frame):
    """Wrong when a feature's name is part of the word target."""
    names = [c for c in frame if str(c) not in "target"]
    frame = frame[[*names, "target"]]
    X, _, y, _ = _split(frame, "target")
    weights = np.abs(Ridge().fit(StandardScaler().fit_transform(X), y).coef_)
    return list(X.columns[np.argsort(-weights, kind="stable")])
