"""Model-written right answers, written from the stub alone."""

import statistics

import numpy as np


def fit_line__statistics(x, y):
    fit = statistics.linear_regression(x.tolist(), y.tolist())
    return fit.intercept, fit.slope


def fit_line__raw_sums(x, y):
    x, y, n = x.tolist(), y.tolist(), len(x)
    sxy = sum(a * b for a, b in zip(x, y))
    sxx = sum(a * a for a in x)
    slope = (sxy - sum(x) * sum(y) / n) / (sxx - sum(x) ** 2 / n)
    return sum(y) / n - slope * sum(x) / n, slope


def fit_linear__normal_equations(X, y):
    A = np.column_stack([np.ones(len(X)), X])
    return np.linalg.solve(A.T @ A, A.T @ y)


def fit_linear__centred_qr(X, y):
    means = X.mean(axis=0)
    Q, R = np.linalg.qr(X - means)
    slopes = np.linalg.solve(R, Q.T @ (y - y.mean()))
    return [y.mean() - means @ slopes, *slopes]


def fit_line__one_pass(x, y):
    """Uses the formula with raw sums."""
    x, y, n = x.astype(float), y.astype(float), len(x)
    slope = (x @ y - x.sum() * y.sum() / n) / (x @ x - x.sum() ** 2 / n)
    return y.mean() - slope * x.mean(), slope


def fit_linear__pinv_of_gram(X, y):
    """Pseudo-inverts the normal equations."""
    A = np.column_stack([np.ones(len(X)), X])
    return np.linalg.pinv(A.T @ A) @ A.T @ y
