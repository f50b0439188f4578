"""Regression metrics: reference solution."""

import numpy as np


def mae(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(np.mean(np.abs(y_true - y_pred)))


def mse(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(np.mean((y_true - y_pred) ** 2))


def rmse(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(np.sqrt(mse(y_true, y_pred)))


def r2(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(1 - mse(y_true, y_pred) / np.var(y_true))


def mape(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(100 * np.mean(np.abs((y_true - y_pred) / y_true)))
