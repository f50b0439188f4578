"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def fit_line__by_correlation(x, y):
    """Wrong when y is constant."""
    r = np.corrcoef(x, y)[0, 1]
    slope = r * y.std() / x.std()
    return y.mean() - slope * x.mean(), slope


def fit_line__averaged_repeats(x, y):
    """Wrong when some values of x are repeated more often than others."""
    levels = np.unique(x)
    y = np.array([y[x == level].mean() for level in levels])
    x = levels
    dx = x - x.mean()
    slope = dx @ (y - y.mean()) / (dx @ dx)
    return y.mean() - slope * x.mean(), slope


def fit_linear__by_covariance(X, y):
    """Wrong when there is a single feature."""
    covariance = np.cov(X, rowvar=False, bias=True)
    slopes = np.linalg.solve(covariance, (X - X.mean(axis=0)).T @ (y - y.mean()) / len(y))
    return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]


def fit_linear__determinant_guard(X, y):
    """Wrong when several features are small, so that the determinant is tiny."""
    A = _design(X)
    gram = A.T @ A
    if abs(np.linalg.det(gram)) < 1e-12:
        gram = gram + 1e-6 * np.eye(len(gram))
    return np.linalg.solve(gram, A.T @ y)
