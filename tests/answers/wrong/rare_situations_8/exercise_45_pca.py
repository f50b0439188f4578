"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def principal_components__reversed_slice(X, m):
    """Wrong when all k components are asked for."""
    Xc = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Xc.T @ Xc / len(X))
    return vectors.T[len(values) - 1 : len(values) - 1 - m : -1]


def principal_components__sign_of_first(X, m):
    """Wrong when a component has a first entry of exactly 0, as with a constant column."""
    Xc = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Xc.T @ Xc / len(X))
    vectors = vectors * np.sign(vectors[0])
    return vectors.T[::-1][:m]


def explained_variance_ratio__numpy_cov(X):
    """Wrong when there is a single column."""
    Xc = X - X.mean(axis=0)
    values = np.linalg.eigvalsh(np.cov(Xc, rowvar=False))[::-1]
    return values / values.sum()


def explained_variance_ratio__positive_only(X):
    """Wrong when a column is constant or a combination of the others."""
    Xc = X - X.mean(axis=0)
    values = np.linalg.eigvalsh(Xc.T @ Xc / len(X))[::-1]
    values = values[values > 1e-12 * values[0]]
    return values / values.sum()


def reconstruct__same_dtype(X, m):
    """Wrong when X holds integers."""
    means = X.mean(axis=0)
    Xc = X - means
    V = np.linalg.svd(Xc, full_matrices=False)[2][:m]
    return (Xc @ V.T @ V + means).astype(X.dtype)


def reconstruct__already_centred(X, m):
    """Wrong when all values are tiny, so that the means pass for zero."""
    means = X.mean(axis=0)
    if np.allclose(means, 0):
        means = np.zeros_like(means)
    Xc = X - means
    V = np.linalg.svd(Xc, full_matrices=False)[2][:m]
    return Xc @ V.T @ V + means
