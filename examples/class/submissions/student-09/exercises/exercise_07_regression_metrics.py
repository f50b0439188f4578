"""A simulated answer."""

import numpy as np


def mae(y_true, y_pred):
    return abs((y_true - y_pred).mean())


def mse(y_true, y_pred):
    return ((y_true - y_pred) ** 2).mean()


def rmse(y_true, y_pred):
    return mse(y_true, y_pred) ** 0.5


def r2(y_true, y_pred):
    from sklearn.metrics import r2_score

    return r2_score(y_true, y_pred)


def mape(y_true, y_pred):
    raise NotImplementedError
