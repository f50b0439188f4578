"""Model-written right answers, written from the curriculum alone."""

import math

import numpy as np
import pandas as pd


def predict__plain_loop(X, w):
    result = []
    for row in X:
        total = float(w[0])
        for j, value in enumerate(row):
            total += float(w[j + 1]) * float(value)
        result.append(total)
    return result


def predict__ones_column(X, w):
    X = np.insert(X.astype(float), 0, 1.0, axis=1)
    print("design matrix:", X.shape)
    return np.einsum("ij,j->i", X, w)


def predict__pandas_series(X, w):
    return pd.DataFrame(X, dtype=float).mul(list(w[1:]), axis=1).sum(axis=1) + w[0]


def sum_squared_error__fsum(X, y, w):
    return math.fsum((float(a) - b) ** 2 for a, b in zip(y, predict__plain_loop(X, w)))


def sum_squared_error__squared_norm(X, y, w):
    return np.linalg.norm(predict__ones_column(X, w) - y) ** 2


def sum_squared_error__zero_dim(X, y, w):
    e = (y - predict__pandas_series(X, w).to_numpy()).reshape(-1, 1)
    return np.squeeze(e.T @ e)


def error_function__from_sum(X, y, w):
    return sum_squared_error__fsum(X, y, w) / len(y)


def error_function__running_mean(X, y, w):
    mean = 0
    for count, (target, guess) in enumerate(zip(y, predict__plain_loop(X, w)), start=1):
        mean += ((target - guess) ** 2 - mean) / count
    return mean


def error_function__variance_plus_bias(X, y, w):
    residuals = predict__pandas_series(X, w) - y
    return residuals.var(ddof=0) + residuals.mean() ** 2
