"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def fit_line__mixed_ddof(x, y):
    """Divides the sample covariance by the population variance."""
    a, b = x - x.mean(), y - y.mean()
    slope = np.cov(a, b)[0, 1] / np.var(a)
    return y.mean() - slope * x.mean(), slope


def fit_line__intercept_plus(x, y):
    """Adds slope times mean in the intercept."""
    a, b = x - x.mean(), y - y.mean()
    slope = (a @ b) / (a @ a)
    return y.mean() + slope * x.mean(), slope


def fit_line__via_correlation(x, y):
    """Goes through the correlation, which is NaN for constant y."""
    a, b = x - x.mean(), y - y.mean()
    slope = np.corrcoef(a, b)[0, 1] * b.std() / a.std()
    return y.mean() - slope * x.mean(), slope


def fit_linear__ones_last(X, y):
    """Appends the column of ones at the end."""
    A = np.column_stack([X, np.ones(len(X))])
    return np.linalg.solve(A.T @ A, A.T @ y)


def fit_linear__elementwise_inverse(X, y):
    """Takes reciprocals for the matrix inverse."""
    A = np.column_stack([np.ones(len(X)), X])
    return (A.T @ A) ** -1 @ (A.T @ y)


def fit_linear__jitter(X, y):
    """Adds a small ridge that matters for tiny features."""
    A = np.column_stack([np.ones(len(X)), X])
    return np.linalg.solve(A.T @ A + 1e-8 * np.eye(A.shape[1]), A.T @ y)
