"""Model-written wrong answers, written from the stub alone."""

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def compare_regressors__fits_scaler_on_all_rows(frame):
    """Fits the scaler on all rows."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(X)
    models = dict(
        linear=LinearRegression(),
        lasso=Lasso(),
        ridge=Ridge(),
        tree=DecisionTreeRegressor(random_state=0),
        forest=RandomForestRegressor(n_estimators=20, random_state=0),
        boosting=GradientBoostingRegressor(n_estimators=20, random_state=0),
    )
    table = []
    for model in models.values():
        p = model.fit(scaler.transform(A), a).predict(scaler.transform(B))
        table.append(
            [
                metrics.mean_absolute_error(b, p),
                metrics.mean_squared_error(b, p) ** 0.5,
                metrics.r2_score(b, p),
            ]
        )
    return pd.DataFrame(table, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__swaps_arguments_of_r2(frame):
    """Swaps the arguments of r2."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(A)
    models = dict(
        linear=LinearRegression(),
        lasso=Lasso(),
        ridge=Ridge(),
        tree=DecisionTreeRegressor(random_state=0),
        forest=RandomForestRegressor(n_estimators=20, random_state=0),
        boosting=GradientBoostingRegressor(n_estimators=20, random_state=0),
    )
    table = []
    for model in models.values():
        p = model.fit(scaler.transform(A), a).predict(scaler.transform(B))
        table.append(
            [
                metrics.mean_absolute_error(b, p),
                metrics.mean_squared_error(b, p) ** 0.5,
                metrics.r2_score(p, b),
            ]
        )
    return pd.DataFrame(table, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__sorts_feature_columns(frame):
    """Sorts the feature columns."""
    X, y = frame.loc[:, frame.columns.difference(["target"])], frame["target"]
    A, B, a, b = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(A)
    models = dict(
        linear=LinearRegression(),
        lasso=Lasso(),
        ridge=Ridge(),
        tree=DecisionTreeRegressor(random_state=0),
        forest=RandomForestRegressor(n_estimators=20, random_state=0),
        boosting=GradientBoostingRegressor(n_estimators=20, random_state=0),
    )
    table = []
    for model in models.values():
        p = model.fit(scaler.transform(A), a).predict(scaler.transform(B))
        table.append(
            [
                metrics.mean_absolute_error(b, p),
                metrics.mean_squared_error(b, p) ** 0.5,
                metrics.r2_score(b, p),
            ]
        )
    return pd.DataFrame(table, index=list(models), columns=["mae", "rmse", "r2"])


def rank_features__ranks_signed_weights(frame):
    """Ranks signed weights."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, _, a, _ = train_test_split(X, y, test_size=0.3, random_state=42)
    w = Ridge().fit(StandardScaler().fit_transform(A), a).coef_
    return list(X.columns[np.argsort(-w)])


def rank_features__does_not_scale(frame):
    """Does not scale."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, _, a, _ = train_test_split(X, y, test_size=0.3, random_state=42)
    w = Ridge().fit(A, a).coef_
    return list(X.columns[np.argsort(-np.abs(w))])


def rank_features__fits_without_penalty(frame):
    """Fits without the penalty."""
    X, y = frame.drop(columns="target"), frame["target"]
    A, _, a, _ = train_test_split(X, y, test_size=0.3, random_state=42)
    w = LinearRegression().fit(StandardScaler().fit_transform(A), a).coef_
    return list(X.columns[np.argsort(-np.abs(w))])
