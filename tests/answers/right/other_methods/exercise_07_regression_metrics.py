"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def _running_mean(values):
    mean = 0.0
    for count, value in enumerate(values, start=1):
        mean += (value - mean) / count
    return mean


def mae__running_mean(y_true, y_pred):
    return _running_mean(abs(a - b) for a, b in zip(y_true.tolist(), y_pred.tolist()))


def mae__l1_norm(y_true, y_pred):
    return np.linalg.norm(y_true - y_pred, 1) * (1 / len(y_true))


def mae__larger_minus_smaller(y_true, y_pred):
    return np.mean(np.maximum(y_true, y_pred) - np.minimum(y_true, y_pred))


def mse__running_mean(y_true, y_pred):
    return _running_mean((a - b) ** 2 for a, b in zip(y_true.tolist(), y_pred.tolist()))


def mse__expanded_square(y_true, y_pred):
    return np.mean(y_true**2) - 2 * np.mean(y_true * y_pred) + np.mean(y_pred**2)


def mse__pandas(y_true, y_pred):
    return pd.Series(y_true).sub(y_pred).pow(2).mean()


def rmse__math_dist(y_true, y_pred):
    return math.dist(y_true.tolist(), y_pred.tolist()) / math.sqrt(len(y_true))


def rmse__bias_and_deviation(y_true, y_pred):
    errors = y_pred - y_true
    return np.hypot(errors.mean(), errors.std())


def rmse__dot_power(y_true, y_pred):
    errors = y_true - y_pred
    return (errors @ (errors / len(errors))) ** 0.5


def r2__raw_moments(y_true, y_pred):
    truth = y_true.tolist()
    total = sum(a * a for a in truth) - sum(truth) ** 2 / len(truth)
    return 1 - sum((a - b) ** 2 for a, b in zip(truth, y_pred.tolist())) / total


def r2__mse_over_variance(y_true, y_pred):
    return 1 - np.mean((y_true - y_pred) ** 2) / np.var(y_true)


def r2__removed_share(y_true, y_pred):
    baseline = (y_true - y_true.mean()) ** 2
    return np.sum(baseline - (y_true - y_pred) ** 2) / baseline.sum()


def mape__running_mean(y_true, y_pred):
    return _running_mean(100 * abs((a - b) / a) for a, b in zip(y_true.tolist(), y_pred.tolist()))


def mape__ratio_minus_one(y_true, y_pred):
    return np.abs(y_pred / y_true - 1).mean() * 100


def mape__reciprocal_dot(y_true, y_pred):
    return (100 / len(y_true)) * np.abs(y_true - y_pred) @ (1 / np.abs(y_true))
