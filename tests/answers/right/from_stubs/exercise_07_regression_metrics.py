"""Model-written right answers, written from the stub alone."""

import math
import statistics

import numpy as np
import pandas as pd


def _errors(y_true, y_pred):
    return [t - p for t, p in zip(y_true.tolist(), y_pred.tolist())]


def mae__plain_loop(y_true, y_pred):
    return sum(abs(e) for e in _errors(y_true, y_pred)) / len(y_true)


def mse__statistics(y_true, y_pred):
    return statistics.mean(e * e for e in _errors(y_true, y_pred))


def rmse__math_dist(y_true, y_pred):
    return math.dist(y_true, y_pred) / math.sqrt(len(y_true))


def r2__pandas(y_true, y_pred):
    truth = pd.Series(y_true, dtype=float)
    return 1 - (truth - y_pred).pow(2).mean() / truth.var(ddof=0)


def mape__plain_loop(y_true, y_pred):
    return 100 * statistics.fmean(abs(1 - p / t) for t, p in zip(y_true, y_pred))


def mse__unconverted(y_true, y_pred):
    """Squares integers without converting them."""
    e = y_true - y_pred
    return np.mean(e**2)


def rmse__unconverted(y_true, y_pred):
    """Squares integers without converting them."""
    e = y_true - y_pred
    return np.sqrt(np.mean(e**2))
