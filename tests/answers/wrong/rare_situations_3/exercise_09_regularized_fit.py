"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _soft(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def fit_ridge__dual_uncentred(X, y, lam):
    """Wrong when there are more features than rows."""
    C = X - X.mean(axis=0)
    v = np.linalg.solve(C.T @ C + lam * np.eye(X.shape[1]), C.T @ (y - y.mean()))
    if X.shape[1] > len(X):
        v = X.T @ np.linalg.solve(X @ X.T + lam * np.eye(len(X)), y - y.mean())
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_ridge__lam_floor(X, y, lam):
    """Wrong when lam is tiny and the features are small."""
    lam = max(lam, 1e-6)
    C = X - X.mean(axis=0)
    v = np.linalg.solve(C.T @ C + lam * np.eye(X.shape[1]), C.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def soft_threshold__squeezes(z, t):
    """Wrong when z is an array with an axis of length 1."""
    z = np.squeeze(z)
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def soft_threshold__shrink_factor(z, t):
    """Wrong when t is 0 and an entry is 0."""
    return z * np.maximum(1 - t / np.abs(z), 0)


def fit_lasso__screens_once(X, y, lam):
    """Wrong when a feature matters only once another is in the model."""
    C, r, v = X - X.mean(axis=0), y - y.mean(), np.zeros(X.shape[1])
    active = np.flatnonzero(np.abs(C.T @ r) > lam / 2)
    for _ in range(500):
        old = v.copy()
        for j in active:
            c = C[:, j]
            r = r + c * v[j]
            v[j] = _soft(c @ r, lam / 2) / (c @ c)
            r = r - c * v[j]
        if np.abs(v - old).max() <= 1e-10 * np.abs(v).max():
            break
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_lasso__absolute_stop(X, y, lam):
    """Wrong when correlated features are large and their weights are small."""
    C, r, v = X - X.mean(axis=0), y - y.mean(), np.zeros(X.shape[1])
    active = range(len(v))
    for _ in range(500):
        old = v.copy()
        for j in active:
            c = C[:, j]
            r = r + c * v[j]
            v[j] = _soft(c @ r, lam / 2) / (c @ c)
            r = r - c * v[j]
        if np.abs(v - old).max() <= 1e-4:
            break
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]
