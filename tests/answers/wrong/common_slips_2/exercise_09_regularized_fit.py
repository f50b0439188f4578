"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def fit_ridge__lam_everywhere(X, y, lam):
    """Adds lam to every entry."""
    C = X - X.mean(axis=0)
    v = np.linalg.solve(C.T @ C + lam, C.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_ridge__intercept_is_mean(X, y, lam):
    """Recovers the intercept from the centred columns."""
    C = X - X.mean(axis=0)
    v = np.linalg.solve(C.T @ C + lam * np.eye(X.shape[1]), C.T @ (y - y.mean()))
    return np.r_[y.mean() - C.mean(axis=0) @ v, v]


def fit_ridge__integer_diagonal(X, y, lam):
    """Builds the penalty in the dtype of X."""
    C = X - X.mean(axis=0)
    v = np.linalg.solve(C.T @ C + np.diag(np.full_like(X[0], lam)) + 0.0, C.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def soft_threshold__hard(z, t):
    """Zeroes small values without shrinking the rest."""
    return z * (np.abs(z) > t)


def soft_threshold__no_sign(z, t):
    """Loses the sign."""
    return np.maximum(np.abs(z) - t, 0)


def soft_threshold__boundary_kept(z, t):
    """Leaves values of size exactly t unchanged."""
    return z - t * (z > t) + t * (z < -t) - z * (np.abs(z) < t)


def fit_lasso__full_lam(X, y, lam):
    """Thresholds at lam instead of lam / 2."""
    C, r = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for _ in range(200):
        for j, c in enumerate(C.T):
            r = r + c * v[j]
            z = c @ r
            v[j] = np.sign(z) * max(abs(z) - lam, 0) / (c @ c)
            r = r - c * v[j]
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_lasso__threshold_after_division(X, y, lam):
    """Thresholds the least-squares weight itself at lam / 2."""
    C, r = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for _ in range(200):
        for j, c in enumerate(C.T):
            r = r + c * v[j]
            z = c @ r
            v[j] = np.sign(z) * max(abs(z) - lam / 2 * (c @ c), 0) / (c @ c)
            r = r - c * v[j]
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_lasso__twenty_sweeps(X, y, lam):
    """Takes too few sweeps for correlated columns."""
    C, r = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for _ in range(20):
        for j, c in enumerate(C.T):
            r = r + c * v[j]
            z = c @ r
            v[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
            r = r - c * v[j]
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]
