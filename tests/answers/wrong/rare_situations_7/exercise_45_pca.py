"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _eigen(X):
    Xc = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Xc.T @ Xc / len(X))
    return values[::-1], vectors.T[::-1]


def principal_components__sign_by_first_entry(X, m):
    """Wrong when a component's first entry is exactly 0."""
    V = _eigen(X)[1][:m]
    return V * np.sign(V[:, :1])


def principal_components__positive_variance_only(X, m):
    """Wrong when a requested component has no variance."""
    values, vectors = _eigen(X)
    return vectors[values > 1e-12 * values[0]][:m]


def explained_variance_ratio__distinct_eigenvalues(X):
    """Wrong when two eigenvalues are exactly equal."""
    values = np.unique(_eigen(X)[0])[::-1]
    return values / values.sum()


def explained_variance_ratio__covariance_of_one_column(X):
    """Wrong when there is a single column."""
    values = np.linalg.eigvalsh(np.cov(X.T))[::-1]
    return values / values.sum()


def reconstruct__skip_small_variances(X, m):
    """Wrong when the data are so small that a kept variance is below 1e-10."""
    values, vectors = _eigen(X)
    V = vectors[:m][values[:m] > 1e-10]
    mean = X.mean(axis=0)
    return (X - mean) @ V.T @ V + mean


def reconstruct__constant_columns_left_zero(X, m):
    """Wrong when a column is constant and not 0."""
    varying = np.ptp(X, axis=0) > 0
    part = X[:, varying]
    V, mean = _eigen(part)[1][:m], part.mean(axis=0)
    result = np.zeros(X.shape)
    result[:, varying] = (part - mean) @ V.T @ V + mean
    return result
