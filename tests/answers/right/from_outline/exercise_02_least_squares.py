"""Model-written right answers, written from the curriculum alone."""

import statistics
from fractions import Fraction

import numpy as np
import pandas as pd


def fit_line__textbook_sums(x, y):
    xs, ys = [Fraction(v) for v in x.tolist()], [Fraction(v) for v in y.tolist()]
    n = len(xs)
    sum_x, sum_y = sum(xs), sum(ys)
    sum_xy = sum(a * b for a, b in zip(xs, ys))
    sum_xx = sum(a * a for a in xs)
    slope = (sum_xy - sum_x * sum_y / n) / (sum_xx - sum_x**2 / n)
    return [float((sum_y - slope * sum_x) / n), float(slope)]


def fit_line__statistics_module(x, y):
    line = statistics.linear_regression(x.tolist(), y.tolist())
    return line.intercept, line.slope


def fit_line__polyfit_array(x, y):
    return np.polyfit(x, y, 1)[::-1]


def fit_linear__normal_equations_inv(X, y):
    A = np.column_stack([np.ones(len(X)), X])
    return np.linalg.inv(A.T @ A) @ A.T @ y


def fit_linear__qr_series(X, y):
    q, r = np.linalg.qr(np.c_[np.ones(len(X)), X])
    right = q.T @ y
    w = np.zeros(len(right))
    for i in reversed(range(len(w))):
        w[i] = (right[i] - r[i, i + 1 :] @ w[i + 1 :]) / r[i, i]
    return pd.Series(w, index=["intercept"] + [f"x{j}" for j in range(X.shape[1])])


def fit_linear__gauss_jordan(X, y):
    rows = [[1.0] + [float(v) for v in row] + [float(t)] for row, t in zip(X, y)]
    size = len(rows[0]) - 1
    system = [[sum(r[i] * r[j] for r in rows) for j in range(size + 1)] for i in range(size)]
    for col in range(size):
        pivot = max(range(col, size), key=lambda i: abs(system[i][col]))
        system[col], system[pivot] = system[pivot], system[col]
        system[col] = [v / system[col][col] for v in system[col]]
        for i in range(size):
            if i != col:
                factor = system[i][col]
                system[i] = [a - factor * b for a, b in zip(system[i], system[col])]
    return [row[-1] for row in system]
