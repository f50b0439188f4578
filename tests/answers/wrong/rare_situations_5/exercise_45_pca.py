"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _eigen(X):
    centred = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(centred.T @ centred / len(X))
    return values[::-1], vectors.T[::-1]


def principal_components__sign_of_first_entry(X, m):
    """Wrong when a component's first entry is exactly 0."""
    V = _eigen(X)[1][:m]
    return V * np.sign(V[:, :1])


def principal_components__scalar_covariance(X, m):
    """Wrong when there is a single feature."""
    return np.linalg.eigh(np.cov(X, rowvar=False))[1].T[::-1][:m]


def explained_variance_ratio__positive_values_only(X):
    """Wrong when a column is constant or redundant, so a share is 0."""
    values = _eigen(X)[0]
    values = values[values > 1e-12 * values[0]]
    return values / values.sum()


def explained_variance_ratio__sorted_with_unique(X):
    """Wrong when two eigenvalues are exactly equal."""
    values = np.unique(_eigen(X)[0])[::-1]
    return values / values.sum()


def reconstruct__removes_the_rest(X, m):
    """Wrong when m equals k, where a slice from -0 takes everything."""
    rest = _eigen(X)[1][-(X.shape[1] - m) :]
    return X - (X - X.mean(axis=0)) @ rest.T @ rest


def reconstruct__whitens_and_back(X, m):
    """Wrong when a kept component has no variance."""
    values, V = _eigen(X)
    spread, mean = np.sqrt(values[:m]), X.mean(axis=0)
    whitened = (X - mean) @ V[:m].T / spread
    return (whitened * spread) @ V[:m] + mean
