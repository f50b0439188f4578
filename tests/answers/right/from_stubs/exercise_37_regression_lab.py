"""Model-written right answers, written from the stub alone."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _split(frame):
    features = frame.copy()
    target = features.pop("target")
    return train_test_split(features, target, test_size=0.3, random_state=42)


def compare_regressors__parallel_pipeline(frame):
    X, X_test, y, y_test = _split(frame)
    models = {
        "linear": LinearRegression(),
        "lasso": Lasso(),
        "ridge": Ridge(),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0, n_jobs=-1),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }
    table = {}
    for name, model in models.items():
        pipeline = make_pipeline(StandardScaler(), model).fit(X, y)
        errors = y_test - pipeline.predict(X_test)
        mse = errors.pow(2).mean()
        table[name] = {
            "mae": errors.abs().mean(),
            "rmse": mse**0.5,
            "r2": 1 - mse / y_test.var(ddof=0),
        }
    return pd.DataFrame(table).T


def rank_features__pipeline(frame):
    X, _, y, _ = _split(frame)
    weights = make_pipeline(StandardScaler(), Ridge()).fit(X, y)[-1].coef_
    return pd.Series(weights, index=X.columns).abs().sort_values().index[::-1].tolist()


def rank_features__normal_equations(frame):
    X, _, y, _ = _split(frame)
    Z = StandardScaler().fit_transform(X)
    weights = np.linalg.solve(Z.T @ Z + np.eye(Z.shape[1]), Z.T @ (y - y.mean()).to_numpy())
    return [name for _, name in sorted(zip(abs(weights), X.columns), reverse=True)]
