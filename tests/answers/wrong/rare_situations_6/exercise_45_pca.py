"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _eigen(X):
    centred = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(centred.T @ centred / len(X))
    return values[::-1], vectors.T[::-1]


def principal_components__sign_from_first_entry(X, m):
    """Wrong when a component has exactly 0 as its first entry."""
    components = _eigen(X)[1][:m]
    return components * np.sign(components[:, :1])


def principal_components__from_row_products(X, m):
    """Wrong when a component that is asked for has no variance."""
    centred = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(centred @ centred.T)
    values, vectors = values[::-1][:m], vectors[:, ::-1][:, :m]
    return (centred.T @ vectors / np.sqrt(values)).T


def explained_variance_ratio__positive_values_only(X):
    """Wrong when a column is constant or depends on the others."""
    values = _eigen(X)[0]
    values = values[values > 1e-12 * values[0]]
    return values / values.sum()


def explained_variance_ratio__distinct_values(X):
    """Wrong when two eigenvalues are equal, which leaves the shares well defined."""
    values = np.unique(_eigen(X)[0])[::-1]
    return values / values.sum()


def reconstruct__drops_the_last_ones(X, m):
    """Wrong when all the components are kept."""
    V = _eigen(X)[1][: -(X.shape[1] - m)]
    mean = X.mean(axis=0)
    return (X - mean) @ V.T @ V + mean


def reconstruct__whitens_and_back(X, m):
    """Wrong when a kept component has no variance."""
    values, vectors = _eigen(X)
    V, deviations = vectors[:m], np.sqrt(values[:m])
    mean = X.mean(axis=0)
    positions = (X - mean) @ V.T / deviations
    return (positions * deviations) @ V + mean
