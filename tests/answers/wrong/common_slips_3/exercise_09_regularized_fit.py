"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _soft(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def fit_ridge__lam_times_n(X, y, lam):
    """Puts the penalty outside the 1/n."""
    C = X - X.mean(axis=0)
    G = C.T @ C + len(y) * lam * np.eye(X.shape[1])
    v = np.linalg.solve(G, C.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_ridge__centred_intercept(X, y, lam):
    """Recovers the intercept from the centred columns."""
    C = X - X.mean(axis=0)
    G = C.T @ C + lam * np.eye(X.shape[1])
    v = np.linalg.solve(G, C.T @ (y - y.mean()))
    return np.r_[y.mean() - C.mean(axis=0) @ v, v]


def fit_ridge__centred_in_input_dtype(X, y, lam):
    """Stores the centred data in the dtype of X."""
    C = X.copy()
    C[:] = X - X.mean(axis=0)
    G = C.T @ C + lam * np.eye(X.shape[1])
    v = np.linalg.solve(G, C.T @ (y - y.mean()))
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def soft_threshold__hard(z, t):
    """Keeps large values unshrunk."""
    return z * (np.abs(z) > t)


def soft_threshold__no_absolute(z, t):
    """Forgets the absolute value."""
    return np.sign(z) * np.maximum(z - t, 0)


def soft_threshold__sign_by_division(z, t):
    """Computes the sign as z / abs(z), NaN at zero."""
    return z / np.abs(z) * np.maximum(np.abs(z) - t, 0)


def fit_lasso__full_lam(X, y, lam):
    """Thresholds at lam instead of lam / 2."""
    C, yc = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for sweep in range(200):
        old = v.copy()
        for j, c in enumerate(C.T):
            r = yc - C @ v + c * v[j]
            v[j] = _soft(c @ r, lam) / (c @ c)
        if np.array_equal(old, v):
            break
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]


def fit_lasso__aliased_old_weights(X, y, lam):
    """Keeps no copy of the old weights, so stops after one sweep."""
    C, yc = X - X.mean(axis=0), y - y.mean()
    v = np.zeros(X.shape[1])
    for sweep in range(200):
        old = v
        for j, c in enumerate(C.T):
            r = yc - C @ v + c * v[j]
            v[j] = _soft(c @ r, lam / 2) / (c @ c)
        if np.array_equal(old, v):
            break
    return np.r_[y.mean() - X.mean(axis=0) @ v, v]
