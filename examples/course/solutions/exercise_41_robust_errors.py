"""Robust errors: reference solution."""

import numpy as np


def median_error(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(np.median(np.abs(y_true - y_pred)))


def worst_row(y_true: np.ndarray, y_pred: np.ndarray) -> int:
    return int(np.abs(y_true - y_pred).argmax())


def trimmed_error(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(np.sort(np.abs(y_true - y_pred))[:-1].mean())
