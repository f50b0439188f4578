"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _least_squares(X, y):
    return np.linalg.lstsq(_design(X), y, rcond=None)[0]


def fit_line__via_correlation(x, y):
    """Wrong when y is constant, so the correlation is undefined."""
    slope = np.corrcoef(x, y)[0, 1] * y.std() / x.std()
    return y.mean() - slope * x.mean(), slope


def fit_line__slope_from_zero_sum(x, y):
    """Wrong when the mean of x is exactly 0, as the intercept is found first."""
    n, sx, sxx = len(x), x.sum(), x @ x
    intercept = (y.sum() * sxx - sx * (x @ y)) / (n * sxx - sx**2)
    return intercept, (y.sum() - n * intercept) / sx


def fit_linear__determinant_guard(X, y):
    """Wrong when features are small, so the determinant looks singular."""
    A = _design(X)
    M = A.T @ A
    if abs(np.linalg.det(M)) < 1e-10:
        M = M + 1e-6 * np.eye(len(M))
    return np.linalg.solve(M, A.T @ y)


def fit_linear__unique_rows(X, y):
    """Wrong when a whole row, target included, occurs more than once."""
    data = np.unique(np.column_stack([X, y]), axis=0)
    return _least_squares(data[:, :-1], data[:, -1])
