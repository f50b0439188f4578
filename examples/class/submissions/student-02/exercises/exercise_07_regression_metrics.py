"""A simulated answer."""

import numpy as np


def mae(y_true, y_pred):
    return np.abs(y_true - y_pred).mean()


def mse(y_true, y_pred):
    return ((y_true - y_pred) ** 2).mean()


def rmse(y_true, y_pred):
    return mse(y_true, y_pred) ** 0.5


def r2(y_true, y_pred):
    return 1 - mse(y_true, y_pred) / y_true.var()


def mape(y_true, y_pred):
    return np.abs((y_true - y_pred) / y_true).mean()
