"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _eigen(C):
    values, vectors = np.linalg.eigh(C)
    return values[::-1], vectors.T[::-1]


def principal_components__sign_of_first(X, m):
    """Wrong when a component's first entry is exactly 0."""
    Xc = X - X.mean(axis=0)
    values, vectors = _eigen(Xc.T @ Xc / len(X))
    return vectors[:m] * np.sign(vectors[:m, :1])


def principal_components__rank_only(X, m):
    """Wrong when m includes a component without variance."""
    Xc = X - X.mean(axis=0)
    values, vectors = _eigen(Xc.T @ Xc / len(X))
    return vectors[values > 1e-12 * values[0]][:m]


def explained_variance_ratio__noise_cleared(X):
    """Wrong when the data are so small that an eigenvalue is below 1e-12."""
    Xc = X - X.mean(axis=0)
    values = _eigen(Xc.T @ Xc / len(X))[0]
    values = np.where(values < 1e-12, 0, values)
    return values / values.sum()


def explained_variance_ratio__constant_dropped(X):
    """Wrong when a column is constant."""
    X = X[:, np.ptp(X, axis=0) > 0]
    Xc = X - X.mean(axis=0)
    values = _eigen(Xc.T @ Xc / len(X))[0]
    return values / values.sum()


def reconstruct__covariance_rounded(X, m):
    """Wrong when the data are tiny."""
    mean = X.mean(axis=0)
    Xc = X - mean
    V = _eigen(np.round(Xc.T @ Xc / len(X), 12))[1][:m]
    return Xc @ V.T @ V + mean


def reconstruct__rows_or_columns(X, m):
    """Wrong when X is square."""
    mean = X.mean(axis=0)
    Xc = X - mean
    V = _eigen(np.atleast_2d(np.cov(X, rowvar=X.shape[0] <= X.shape[1])))[1][:m]
    return Xc @ V.T @ V + mean
