"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def fit_line__swapped(x, y):
    """Returns the slope first."""
    a, b = x - x.mean(), y - y.mean()
    slope = a @ b / (a @ a)
    return slope, y.mean() - slope * x.mean()


def fit_line__mixed_ddof(x, y):
    """Divides the sample covariance by the population variance."""
    a, b = x - x.mean(), y - y.mean()
    slope = a @ b / (len(x) - 1) / x.var()
    return y.mean() - slope * x.mean(), slope


def fit_line__intercept_plus(x, y):
    """Adds slope times mean to get the intercept."""
    a, b = x - x.mean(), y - y.mean()
    slope = a @ b / (a @ a)
    return y.mean() + slope * x.mean(), slope


def fit_line__epsilon(x, y):
    """Adds an epsilon to the denominator."""
    a, b = x - x.mean(), y - y.mean()
    slope = a @ b / (a @ a + 1e-12)
    return y.mean() - slope * x.mean(), slope


def fit_line__via_correlation(x, y):
    """Goes through the correlation, undefined for constant y."""
    a, b = x - x.mean(), y - y.mean()
    slope = a @ b / np.sqrt((a @ a) * (b @ b)) * y.std() / x.std()
    return y.mean() - slope * x.mean(), slope


def fit_linear__intercept_last(X, y):
    """Puts the intercept last."""
    A = X - X.mean(0)
    w = np.linalg.lstsq(A, y - y.mean(), rcond=None)[0]
    return np.r_[w, y.mean() - X.mean(0) @ w]


def fit_linear__mean_intercept(X, y):
    """Returns the intercept of the centred data."""
    A = X - X.mean(0)
    w = np.linalg.lstsq(A, y - y.mean(), rcond=None)[0]
    return np.r_[y.mean(), w]


def fit_linear__separate_slopes(X, y):
    """Fits each column on its own."""
    A = X - X.mean(0)
    w = A.T @ (y - y.mean()) / (A**2).sum(0)
    return np.r_[y.mean() - X.mean(0) @ w, w]


def fit_linear__jitter(X, y):
    """Adds a small ridge to the normal equations."""
    A = X - X.mean(0)
    w = np.linalg.solve(A.T @ A + 1e-8 * np.eye(A.shape[1]), A.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(0) @ w, w]
