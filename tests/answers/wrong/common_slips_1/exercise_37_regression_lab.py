"""Model-written wrong answers, written from the stub alone."""

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _scaled(train, test, bug):
    scaler = StandardScaler().fit(pd.concat([train, test]) if bug == "scaler_sees_test" else train)
    other = StandardScaler().fit(test) if bug == "scaler_refitted" else scaler
    return scaler.transform(train), other.transform(test)


def _split(frame, target, bug):
    X, y = frame.drop(columns=target), frame[target]
    if bug == "last_column":
        X = frame.iloc[:, :-1]
    if bug == "pops_target":
        frame.pop(target)
    stratify = y if bug == "stratified" else None
    return train_test_split(X, y, test_size=0.3, random_state=42, stratify=stratify)


def _regressors(frame, bug):
    X, X_test, y, y_test = _split(frame, "target", bug)
    if bug != "unscaled":
        X, X_test = _scaled(X, X_test, bug)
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
        pair = y_test, model.fit(X, y).predict(X_test)
        if bug == "swapped_arguments":
            pair = pair[::-1]
        rmse = metrics.mean_squared_error(*pair) ** (1 if bug == "no_root" else 0.5)
        rows.append([metrics.mean_absolute_error(*pair), rmse, metrics.r2_score(*pair)])
    return pd.DataFrame(rows, index=list(models), columns=["mae", "rmse", "r2"])


def compare_regressors__no_root(frame):
    """Reports MSE as RMSE."""
    return _regressors(frame, "no_root")


def compare_regressors__unscaled(frame):
    """Does not scale."""
    return _regressors(frame, "unscaled")


def compare_regressors__scaler_refitted(frame):
    """Fits the scaler again on the test rows."""
    return _regressors(frame, "scaler_refitted")


def compare_regressors__swapped_arguments(frame):
    """Swaps truth and prediction."""
    return _regressors(frame, "swapped_arguments")


def compare_regressors__scaler_sees_test(frame):
    """Fits the scaler on all rows."""
    return _regressors(frame, "scaler_sees_test")


def compare_regressors__last_column(frame):
    """Takes all but the last column as features."""
    return _regressors(frame, "last_column")


def rank_features__signed(frame):
    """Ranks by the signed weights."""
    X, _, y, _ = _split(frame, "target", None)
    w = Ridge().fit(StandardScaler().fit_transform(X), y).coef_
    return list(X.columns[np.argsort(-w)])


def rank_features__ascending(frame):
    """Puts the smallest first."""
    X, _, y, _ = _split(frame, "target", None)
    w = Ridge().fit(StandardScaler().fit_transform(X), y).coef_
    return list(X.columns[np.argsort(np.abs(w))])


def rank_features__unscaled(frame):
    """Does not scale."""
    X, _, y, _ = _split(frame, "target", None)
    w = Ridge().fit(X, y).coef_
    return list(X.columns[np.argsort(-np.abs(w))])


def rank_features__all_rows(frame):
    """Fits on all rows."""
    X, y = frame.drop(columns="target"), frame["target"]
    w = Ridge().fit(StandardScaler().fit_transform(X), y).coef_
    return list(X.columns[np.argsort(-np.abs(w))])


def rank_features__no_penalty(frame):
    """Ranks by least-squares weights."""
    X, _, y, _ = _split(frame, "target", None)
    w = LinearRegression().fit(StandardScaler().fit_transform(X), y).coef_
    return list(X.columns[np.argsort(-np.abs(w))])


def rank_features__rounded(frame):
    """Rounds the weights before sorting."""
    X, _, y, _ = _split(frame, "target", None)
    w = Ridge().fit(StandardScaler().fit_transform(X), y).coef_
    return list(X.columns[np.argsort(-np.abs(w).round(4))])
