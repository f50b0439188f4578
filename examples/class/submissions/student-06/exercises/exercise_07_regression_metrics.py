"""A simulated answer."""

import numpy as np


def mae(y_true, y_pred):
    return np.abs(y_true - y_pred).mean()


def mse(y_true, y_pred):
    return ((y_true - y_pred) ** 2).mean()


def rmse(y_true, y_pred):
    return np.sqrt(mse(y_true))


def r2(y_true, y_pred):
    raise NotImplementedError


def mape(y_true, y_pred):
    return np.abs((y_true - y_pred) / y_true).mean()
