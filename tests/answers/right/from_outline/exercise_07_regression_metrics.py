"""Model-written right answers, written from the curriculum alone."""

import math
import statistics

import numpy as np
import pandas as pd


def _errors(y_true, y_pred):
    return np.subtract(y_true, y_pred, dtype=float)


def mae__plain_loop(y_true, y_pred):
    total = 0
    for a, b in zip(y_true.tolist(), y_pred.tolist()):
        total += a - b if a > b else b - a
    return total / len(y_true)


def mae__l1_norm(y_true, y_pred):
    return np.linalg.norm(_errors(y_true, y_pred), 1) / y_true.size


def mae__pandas(y_true, y_pred):
    return pd.Series(y_true, dtype=float).sub(y_pred).abs().mean()


def mse__statistics_module(y_true, y_pred):
    return statistics.mean((a - b) ** 2 for a, b in zip(y_true.tolist(), y_pred.tolist()))


def mse__zero_dim(y_true, y_pred):
    e = _errors(y_true, y_pred)
    return np.array(e @ e / len(e))


def mse__variance_plus_bias(y_true, y_pred):
    e = _errors(y_true, y_pred)
    return e.var() + e.mean() ** 2


def rmse__math_dist(y_true, y_pred):
    return math.dist(y_true, y_pred) / math.sqrt(len(y_true))


def rmse__half_power(y_true, y_pred):
    return mse__statistics_module(y_true, y_pred) ** 0.5


def rmse__pandas_print(y_true, y_pred):
    value = np.sqrt(pd.Series(_errors(y_true, y_pred)).pow(2).mean())
    print(f"RMSE: {value:.3f}")
    return value


def r2__textbook_sums(y_true, y_pred):
    actual = y_true.tolist()
    mean = sum(actual) / len(actual)
    total = sum((a - mean) ** 2 for a in actual)
    residual = sum((a - b) ** 2 for a, b in zip(actual, y_pred.tolist()))
    return (total - residual) / total


def r2__mse_over_variance(y_true, y_pred):
    return 1 - mse__zero_dim(y_true, y_pred) / statistics.pvariance(y_true.tolist())


def r2__against_baseline(y_true, y_pred):
    baseline = np.full(len(y_true), y_true.mean())
    return 1 - (rmse__math_dist(y_true, y_pred) / rmse__math_dist(y_true, baseline)) ** 2


def mape__plain_loop(y_true, y_pred):
    total = 0.0
    for a, b in zip(y_true.tolist(), y_pred.tolist()):
        total += abs(a - b) / abs(a)
    return 100 / len(y_true) * total


def mape__ratio_minus_one(y_true, y_pred):
    return np.average(np.fabs(y_pred / y_true - 1)) * 100


def mape__pandas(y_true, y_pred):
    table = pd.DataFrame({"actual": y_true, "forecast": y_pred}, dtype=float)
    return table.forecast.sub(table.actual).div(table.actual).abs().mul(100).mean()
