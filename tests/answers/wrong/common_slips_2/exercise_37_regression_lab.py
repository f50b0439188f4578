"""Model-written wrong answers, written from the stub alone."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def compare_regressors__refits_scaler(frame):
    """Refits the scaler on the test rows."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(A)
    A, B = scaler.transform(A), scaler.fit_transform(B)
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
        p = model.fit(A, a).predict(B)
        rows.append([np.mean(abs(b - p)), np.sqrt(np.mean((b - p) ** 2)), r2_score(b, p)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__r2_swapped(frame):
    """Swaps the arguments of R²."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(A)
    A, B = scaler.transform(A), scaler.transform(B)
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
        p = model.fit(A, a).predict(B)
        rows.append([np.mean(abs(b - p)), np.sqrt(np.mean((b - p) ** 2)), r2_score(p, b)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__r2_floored(frame):
    """Floors a negative R² at 0."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(A)
    A, B = scaler.transform(A), scaler.transform(B)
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
        p = model.fit(A, a).predict(B)
        rows.append([np.mean(abs(b - p)), np.sqrt(np.mean((b - p) ** 2)), max(0, r2_score(b, p))])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__signed(frame):
    """Ranks by signed weight."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, _, a, _ = train_test_split(X, y, test_size=0.3, random_state=42)
    w = Ridge().fit(StandardScaler().fit_transform(A), a).coef_
    return list(X.columns[np.argsort(-w)])


def rank_features__plain_least_squares(frame):
    """Uses unpenalised weights."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, _, a, _ = train_test_split(X, y, test_size=0.3, random_state=42)
    w = LinearRegression().fit(StandardScaler().fit_transform(A), a).coef_
    return list(X.columns[np.argsort(-abs(w))])


def rank_features__names_from_frame(frame):
    """Takes names from the frame that still holds the target."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, _, a, _ = train_test_split(X, y, test_size=0.3, random_state=42)
    w = Ridge().fit(StandardScaler().fit_transform(A), a).coef_
    return list(frame.columns[np.argsort(-abs(w))])
