"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _axes(X):
    return np.linalg.svd(X - X.mean(axis=0), full_matrices=False)[2]


def principal_components__sign_by_first_entry(X, m):
    """Wrong when a component's first entry is exactly 0."""
    C = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(C.T @ C / len(X))
    V = vectors[:, ::-1].T[:m]
    return V * np.sign(V[:, :1])


def principal_components__rank_limited(X, m):
    """Wrong when a requested component has no variance."""
    C = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(C.T @ C / len(X))
    V = vectors[:, ::-1].T[: min(m, np.linalg.matrix_rank(C))]
    return V


def explained_variance_ratio__drops_constant_columns(X):
    """Wrong when a column is constant."""
    X = X[:, np.ptp(X, axis=0) > 0]
    C = X - X.mean(axis=0)
    values = np.linalg.eigvalsh(C.T @ C / len(X))[::-1]
    return values / values.sum()


def explained_variance_ratio__absolute_noise_floor(X):
    """Wrong when the data are so small that a variance is below 1e-10."""
    C = X - X.mean(axis=0)
    values = np.linalg.eigvalsh(C.T @ C / len(X))[::-1]
    values = np.where(values < 1e-10, 0.0, values)
    return values / values.sum()


def reconstruct__seems_centred(X, m):
    """Wrong when the column means cancel out without being zero."""
    mean = 0.0 if np.isclose(X.mean(), 0) else X.mean(axis=0)
    V = _axes(X)[:m]
    return (X - mean) @ V.T @ V + mean


def reconstruct__stays_nonnegative(X, m):
    """Wrong when the data are non-negative and a reconstructed value is not."""
    mean = X.mean(axis=0)
    V = _axes(X)[:m]
    out = (X - mean) @ V.T @ V + mean
    return np.maximum(out, 0) if X.min() >= 0 else out
