"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def fit_ridge__truncated_inverse(X, y, lam):
    """Wrong when the columns differ in size by a factor of about a million."""
    C = X - X.mean(axis=0)
    v = np.linalg.pinv(C.T @ C + lam * np.eye(X.shape[1]), rcond=1e-10) @ C.T @ (y - y.mean())
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_ridge__lam_floor(X, y, lam):
    """Wrong when lam is below 1e-6 and the features are small or dependent."""
    lam = max(lam, 1e-6)
    C = X - X.mean(axis=0)
    v = np.linalg.solve(C.T @ C + lam * np.eye(X.shape[1]), C.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def soft_threshold__one_element(z, t):
    """Wrong when z is an array with a single entry."""
    out = np.sign(z) * np.maximum(np.abs(z) - t, 0)
    return out.item() if out.size == 1 else out


def soft_threshold__shrink_factor(z, t):
    """Wrong when an entry and t are both 0."""
    z = _f(z)
    return z * np.maximum(1 - t / np.abs(z), 0)


def fit_lasso__screened(X, y, lam):
    """Wrong when a feature helps only together with another one."""
    C = X - X.mean(axis=0)
    r = y - y.mean()
    v = np.zeros(X.shape[1])
    active = np.flatnonzero(np.abs(C.T @ r) > lam / 2)
    for sweep in range(300):
        for j in active:
            c = C[:, j]
            r = r + c * v[j]
            z = c @ r
            v[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
            r = r - c * v[j]
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_lasso__tidy_weights(X, y, lam):
    """Wrong when a large feature needs a weight below 1e-4."""
    C = X - X.mean(axis=0)
    r = y - y.mean()
    v = np.zeros(X.shape[1])
    active = list(range(len(v)))
    for sweep in range(300):
        for j in active:
            c = C[:, j]
            r = r + c * v[j]
            z = c @ r
            v[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
            r = r - c * v[j]
    v[np.abs(v) < 1e-4] = 0
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]
