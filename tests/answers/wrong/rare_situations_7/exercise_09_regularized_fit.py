"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _soft(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def fit_ridge__integer_gram(X, y, lam):
    """Wrong when X holds integers and lam is fractional."""
    A = np.insert(X, 0, 1, axis=1)
    G = A.T @ A
    for j in range(1, len(G)):
        G[j, j] += lam
    return np.linalg.solve(G, A.T @ y)


def fit_ridge__truncated_inverse(X, y, lam):
    """Wrong when columns differ in size by a factor of 1e5 or more."""
    Xc, yc = X - X.mean(axis=0), y - y.mean()
    G = Xc.T @ Xc + lam * np.eye(X.shape[1])
    v = np.linalg.pinv(G, rcond=1e-10) @ Xc.T @ yc
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def soft_threshold__shrink_factor(z, t):
    """Wrong when z and t are both 0."""
    return z * np.maximum(1 - t / np.abs(z), 0)


def soft_threshold__strict_cases(z, t):
    """Wrong when an entry is exactly t or -t."""
    return np.select([z > t, z < -t, np.abs(z) < t], [z - t, z + t, 0.0], default=z)


def fit_lasso__screen_once(X, y, lam):
    """Wrong when a useful column is nearly uncorrelated with y on its own."""
    Xc, yc = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for _ in range(300):
        for j, c in enumerate(Xc.T):
            if abs(c @ yc) <= lam / 2:
                continue
            r = yc - Xc @ v + c * v[j]
            v[j] = _soft(c @ r, lam / 2) / (c @ c)
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_lasso__absolute_stop(X, y, lam):
    """Wrong when the targets are so small that every weight moves very little."""
    Xc, yc = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for _ in range(300):
        before = v.copy()
        for j, c in enumerate(Xc.T):
            r = yc - Xc @ v + c * v[j]
            v[j] = _soft(c @ r, lam / 2) / (c @ c)
        if np.abs(v - before).max() < 1e-5:
            break
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]
