"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def _score(row, w):
    total = 0.0
    for j in reversed(range(len(row))):
        total += float(row[j]) * float(w[j + 1])
    return total + float(w[0])


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def predict__backward_loop(X, w):
    return [_score(row, w) for row in X]


def predict__ones_column(X, w):
    return _design(X) @ w


def predict__pandas_columns(X, w):
    return pd.DataFrame(X).mul(w[1:], axis=1).sum(axis=1) + w[0]


def sum_squared_error__fsum(X, y, w):
    return math.fsum((target - _score(row, w)) ** 2 for row, target in zip(X, y))


def sum_squared_error__expanded_square(X, y, w):
    p = _design(X) @ w
    return y @ y - 2 * (y @ p) + p @ p


def sum_squared_error__norm_squared(X, y, w):
    return np.linalg.norm(y - w[0] - X @ w[1:]) ** 2


def error_function__running_mean(X, y, w):
    mean = 0.0
    for count, (row, target) in enumerate(zip(X, y), start=1):
        mean += ((target - _score(row, w)) ** 2 - mean) / count
    return mean


def error_function__quadratic_form(X, y, w):
    A = _design(X)
    return (w @ (A.T @ A) @ w - 2 * w @ (A.T @ y) + y @ y) * (1 / len(y))


def error_function__variance_plus_bias(X, y, w):
    residuals = y - (X @ w[1:] + w[0])
    return residuals.var() + residuals.mean() ** 2
