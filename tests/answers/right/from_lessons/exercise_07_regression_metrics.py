"""Model-written right answers."""

import math

import numpy as np


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _sqdist(a, b):
    return sum((float(u) - float(v)) ** 2 for u, v in zip(a, b))


def mae__loops(y_true, y_pred):
    return _mean(abs(a - b) for a, b in zip(y_true, y_pred))


def mae__norm(y_true, y_pred):
    return np.linalg.norm(y_true - y_pred, 1) / y_true.size


def mse__loops(y_true, y_pred):
    return _sqdist(y_true, y_pred) / len(y_true)


def mse__bias_and_variance(y_true, y_pred):
    errors = y_true - y_pred
    return errors.var() + errors.mean() ** 2


def rmse__loops(y_true, y_pred):
    return math.sqrt(_sqdist(y_true, y_pred) / len(y_true))


def rmse__norm(y_true, y_pred):
    return np.linalg.norm(y_true - y_pred) / np.sqrt(y_true.size)


def r2__loops(y_true, y_pred):
    mean = _mean(y_true)
    return 1 - _sqdist(y_true, y_pred) / sum((v - mean) ** 2 for v in y_true)


def r2__variance(y_true, y_pred):
    return 1 - np.square(y_true - y_pred).mean() / np.var(y_true)


def mape__loops(y_true, y_pred):
    return 100 / len(y_true) * sum(abs(a - b) / abs(a) for a, b in zip(y_true, y_pred))


def mape__ratio(y_true, y_pred):
    return np.abs(1 - y_pred / y_true).mean() * 100
