"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _eigen(C):
    values, vectors = np.linalg.eigh(C)
    return (values[::-1], vectors.T[::-1])


def principal_components__sign_by_first(X, m):
    """Wrong when a component's first entry is exactly 0."""
    C = X - X.mean(axis=0)
    values, V = _eigen(C.T @ C)
    return V[:m] * np.sign(V[:m, :1])


def principal_components__rank_limit(X, m):
    """Wrong when the last component asked for has no variance."""
    C = X - X.mean(axis=0)
    values, V = _eigen(C.T @ C)
    return V[values > 1e-12 * values[0]][:m]


def explained_variance_ratio__noise_floor(X):
    """Wrong when a variance is below 1e-12 but a fair share of the total."""
    C = X - X.mean(axis=0)
    values = _eigen(C.T @ C / len(X))[0]
    values[1:][values[1:] < 1e-12] = 0
    return values / values.sum()


def explained_variance_ratio__constant_columns(X):
    """Wrong when a column is constant."""
    X = X[:, np.ptp(X, axis=0) > 0]
    C = X - X.mean(axis=0)
    values = _eigen(C.T @ C / len(X))[0]
    return values / values.sum()


def reconstruct__nothing_lost(X, m):
    """Wrong when the dropped components hold under a millionth of the variance."""
    mean = X.mean(axis=0)
    C = X - mean
    values, V = _eigen(C.T @ C)
    if values[m:].sum() < 1e-6 * values.sum():
        return _f(X)
    V = V[:m]
    return C @ V.T @ V + mean


def reconstruct__distinct_rows(X, m):
    """Wrong when a row is repeated."""
    mean = X.mean(axis=0)
    C = X - mean
    values, V = _eigen(np.unique(C, axis=0).T @ np.unique(C, axis=0))
    V = V[:m]
    return C @ V.T @ V + mean
