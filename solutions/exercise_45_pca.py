"""Principal component analysis: reference solution."""

import numpy as np


def _eigen(X: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return n times the variances, the largest first, and their directions as rows."""
    centred = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(centred.T @ centred)
    return np.flip(values), np.flipud(vectors.T)


def principal_components(X: np.ndarray, m: int) -> np.ndarray:
    _, directions = _eigen(X)
    return directions[:m]


def explained_variance_ratio(X: np.ndarray) -> np.ndarray:
    values, _ = _eigen(X)
    return values / values.sum()


def reconstruct(X: np.ndarray, m: int) -> np.ndarray:
    means, components = X.mean(axis=0), principal_components(X, m)
    return (X - means) @ components.T @ components + means
