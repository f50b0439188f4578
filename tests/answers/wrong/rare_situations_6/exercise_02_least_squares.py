"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def fit_line__through_correlation(x, y):
    """Wrong when y is constant, so its correlation is undefined."""
    slope = np.corrcoef(x, y)[0, 1] * y.std() / x.std()
    return y.mean() - slope * x.mean(), slope


def fit_line__guarded_denominator(x, y):
    """Wrong when x has a tiny spread."""
    dx = x - x.mean()
    slope = dx @ (y - y.mean()) / max(dx @ dx, 1e-8)
    return y.mean() - slope * x.mean(), slope


def fit_linear__determinant_fallback(X, y):
    """Wrong when small features make the determinant tiny though the fit is unique."""
    A = _design(X)
    gram = A.T @ A
    if abs(np.linalg.det(gram)) < 1e-8:
        gram = gram + 1e-6 * np.eye(len(gram))
    return np.linalg.solve(gram, A.T @ y)


def fit_linear__covariance_matrix(X, y):
    """Wrong when there is one feature, so np.cov gives no matrix."""
    covariance = np.cov(X, rowvar=False, bias=True)
    slopes = np.linalg.solve(covariance, X.T @ (y - y.mean()) / len(y))
    return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]
