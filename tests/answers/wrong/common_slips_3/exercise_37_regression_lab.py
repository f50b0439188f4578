"""Model-written wrong answers, written from the stub alone."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.tree import DecisionTreeRegressor


def compare_regressors__refits_scaler(frame):
    """Fits a new scaler on the test rows."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(A)
    models = {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }
    table = []
    for model in models.values():
        p = model.fit(scaler.transform(A), a).predict(StandardScaler().fit_transform(B))
        table.append([np.mean(np.abs(b - p)), np.sqrt(np.mean((b - p) ** 2)), r2_score(b, p)])
    return pd.DataFrame(table, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__swapped_r2(frame):
    """Swaps the arguments of R2."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(A)
    models = {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }
    table = []
    for model in models.values():
        p = model.fit(scaler.transform(A), a).predict(scaler.transform(B))
        table.append([np.mean(np.abs(b - p)), np.sqrt(np.mean((b - p) ** 2)), r2_score(p, b)])
    return pd.DataFrame(table, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__sorted_columns(frame):
    """Selects the features with difference(), which sorts them."""
    X, y = frame[frame.columns.difference(["target"])], frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(A)
    models = {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }
    table = []
    for model in models.values():
        p = model.fit(scaler.transform(A), a).predict(scaler.transform(B))
        table.append([np.mean(np.abs(b - p)), np.sqrt(np.mean((b - p) ** 2)), r2_score(b, p)])
    return pd.DataFrame(table, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__signed(frame):
    """Ranks by signed weight."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    w = Ridge().fit(StandardScaler().fit_transform(A), a).coef_
    return list(X.columns[np.argsort(-w)])


def rank_features__min_max(frame):
    """Scales to [0, 1] instead."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    w = Ridge().fit(MinMaxScaler().fit_transform(A), a).coef_
    return list(X.columns[np.argsort(-np.abs(w))])


def rank_features__names_from_frame(frame):
    """Takes names from the frame, wrong unless target is last."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    w = Ridge().fit(StandardScaler().fit_transform(A), a).coef_
    return list(frame.columns[np.argsort(-np.abs(w))])
