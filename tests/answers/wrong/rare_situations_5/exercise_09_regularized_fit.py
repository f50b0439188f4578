"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shrink(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def fit_ridge__integer_diagonal(X, y, lam):
    """Wrong when X holds integers and lam is fractional."""
    A = np.insert(X, 0, 1, axis=1)
    M = A.T @ A
    for j in range(1, len(M)):
        M[j, j] += lam
    return np.linalg.solve(M, A.T @ y)


def fit_ridge__shrinks_least_squares(X, y, lam):
    """Wrong when a column is constant, so that XcᵀXc is singular."""
    Xc = X - X.mean(axis=0)
    gram = Xc.T @ Xc
    plain = np.linalg.solve(gram, Xc.T @ (y - y.mean()))
    v = np.linalg.solve(gram + lam * np.eye(len(gram)), gram @ plain)
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def soft_threshold__scale_factor(z, t):
    """Wrong when t is 0 and an entry of z is 0 too."""
    return z * np.maximum(1 - t / np.abs(z), 0)


def soft_threshold__strict_masks(z, t):
    """Wrong when an entry is exactly t away from zero."""
    return np.select([z > t, z < -t, np.abs(z) < t], [z - t, z + t, 0.0], default=z)


def fit_lasso__screens_once(X, y, lam):
    """Wrong when a feature helps only together with another."""
    Xc, r = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    columns = np.flatnonzero(np.abs(Xc.T @ r) > lam / 2)
    for _ in range(200):
        for j in columns:
            c = Xc[:, j]
            r = r + c * v[j]
            v[j] = _shrink(c @ r, lam / 2) / (c @ c)
            r = r - c * v[j]
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_lasso__zeroes_small_weights(X, y, lam):
    """Wrong when a large feature needs a weight below 0.0001."""
    Xc, r = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    columns = range(X.shape[1])
    for _ in range(200):
        for j in columns:
            c = Xc[:, j]
            r = r + c * v[j]
            v[j] = _shrink(c @ r, lam / 2) / (c @ c)
            r = r - c * v[j]
    v[np.abs(v) < 1e-4] = 0
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]
