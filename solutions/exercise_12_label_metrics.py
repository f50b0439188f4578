"""Classification metrics: reference solution."""

import numpy as np


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else 0.0


def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
    return np.array([[np.sum((y_true == t) & (y_pred == p)) for p in (0, 1)] for t in (0, 1)])


def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(np.mean(y_true == y_pred))


def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return _ratio(np.sum(y_true * y_pred), np.sum(y_pred))


def recall(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return _ratio(np.sum(y_true * y_pred), np.sum(y_true))


def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    p, r = precision(y_true, y_pred), recall(y_true, y_pred)
    return _ratio(2 * p * r, p + r)
