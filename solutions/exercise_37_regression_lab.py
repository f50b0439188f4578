"""Lab: comparing regressors: reference solution."""

import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _prepare(frame: pd.DataFrame) -> tuple:
    X, y = frame.drop(columns="target").to_numpy(), frame["target"].to_numpy()
    parts = train_test_split(X, y, test_size=0.3, random_state=42)
    X_train, X_test, y_train, y_test = parts
    scaler = StandardScaler().fit(X_train)
    return scaler.transform(X_train), scaler.transform(X_test), y_train, y_test


def compare_regressors(frame: pd.DataFrame) -> pd.DataFrame:
    X_train, X_test, y_train, y_test = _prepare(frame)
    models = {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }
    scores = {}
    for name, model in models.items():
        predicted = model.fit(X_train, y_train).predict(X_test)
        scores[name] = {
            "mae": mean_absolute_error(y_test, predicted),
            "rmse": root_mean_squared_error(y_test, predicted),
            "r2": r2_score(y_test, predicted),
        }
    return pd.DataFrame(scores).T


def rank_features(frame: pd.DataFrame) -> list[str]:
    X_train, _, y_train, _ = _prepare(frame)
    weights = Ridge().fit(X_train, y_train).coef_
    return list(frame.columns.drop("target")[(-abs(weights)).argsort()])
