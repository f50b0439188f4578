"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def fit_ridge__lam_floor(X, y, lam):
    """Wrong when lam and the features are both tiny."""
    lam = max(lam, 1e-8)
    Xc = X - X.mean(axis=0)
    M = Xc.T @ Xc + lam * np.eye(X.shape[1])
    v = np.linalg.solve(M, Xc.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_ridge__pinv_cutoff(X, y, lam):
    """Wrong when the columns differ hugely in scale."""
    Xc = X - X.mean(axis=0)
    M = Xc.T @ Xc + lam * np.eye(X.shape[1])
    v = np.linalg.pinv(M, 1e-10) @ Xc.T @ (y - y.mean())
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def soft_threshold__shrink_factor(z, t):
    """Wrong when z and t are both 0."""
    z = np.asarray(z, float)
    return z * np.maximum(1 - t / np.abs(z), 0)


def soft_threshold__single_to_number(z, t):
    """Wrong when z is an array with one entry."""
    if np.size(z) == 1:
        z = np.asarray(z).item()
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def fit_lasso__zero_stays(X, y, lam):
    """Wrong when a column is useful only once another has entered."""
    Xc, r = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for sweep in range(200):
        old = v.copy()
        for j, c in enumerate(Xc.T):
            if sweep and v[j] == 0:
                continue
            z = c @ r + v[j] * (c @ c)
            v[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
            r = r - c * (v[j] - old[j])
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_lasso__absolute_stop(X, y, lam):
    """Wrong when the weights are tiny and the columns correlated."""
    Xc, r = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for _ in range(200):
        old = v.copy()
        for j, c in enumerate(Xc.T):
            z = c @ r + v[j] * (c @ c)
            v[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
            r = r - c * (v[j] - old[j])
        if np.abs(v - old).max() < 1e-6:
            break
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]
