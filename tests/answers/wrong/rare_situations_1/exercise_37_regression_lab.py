"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import mean_absolute_error, mean_squared_error, r2_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


def _prepare(X, y):
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=42)
    scaler = StandardScaler().fit(X_train)
    return scaler.transform(X_train), scaler.transform(X_test), y_train, y_test


def _compare(X, y, lowest_forecast):
    X_train, X_test, y_train, y_test = _prepare(X, y)
    models = {
        "linear": LinearRegression(),
        "lasso": Lasso(random_state=0),
        "ridge": Ridge(random_state=0),
        "tree": DecisionTreeRegressor(random_state=0),
        "forest": RandomForestRegressor(n_estimators=20, random_state=0),
        "boosting": GradientBoostingRegressor(n_estimators=20, random_state=0),
    }
    rows = {}
    for name, model in models.items():
        predicted = np.maximum(model.fit(X_train, y_train).predict(X_test), lowest_forecast)
        rows[name] = [
            mean_absolute_error(y_test, predicted),
            np.sqrt(mean_squared_error(y_test, predicted)),
            r2_score(y_test, predicted),
        ]
    return pd.DataFrame.from_dict(rows, orient="index", columns=["mae", "rmse", "r2"])


def compare_regressors__float_columns_only(frame):
    """Selects features by float dtype, so integer columns are silently left out."""
    return _compare(frame.drop(columns="target").select_dtypes("float"), frame["target"], -np.inf)


def compare_regressors__no_negative_forecasts(frame):
    """Clips forecasts at 0 for a nonnegative target; shows when a linear model dips below."""
    lowest = 0 if frame["target"].min() >= 0 else -np.inf
    return _compare(frame.drop(columns="target"), frame["target"], lowest)


def rank_features__rounded_weights(frame):
    """Sorts weights rounded to four places; a tiny target leaves the columns unsorted."""
    X = frame.drop(columns="target")
    X_train, _, y_train, _ = _prepare(X, frame["target"])
    weights = np.abs(Ridge().fit(X_train, y_train).coef_).round(4)
    return list(X.columns[np.argsort(-weights, kind="stable")])


def rank_features__scaler_sees_test_rows(frame):
    """Standardizes before splitting; the order changes when a test row is an outlier."""
    X = frame.drop(columns="target")
    X_train, _, y_train, _ = train_test_split(
        StandardScaler().fit_transform(X), frame["target"], test_size=0.3, random_state=42
    )
    return list(X.columns[np.argsort(-np.abs(Ridge().fit(X_train, y_train).coef_))])
