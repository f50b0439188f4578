"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def fit_ridge__shrunk_least_squares(X, y, lam):
    """Wrong when a column is constant or repeated, or k > n."""
    means = X.mean(axis=0)
    Xc = X - means
    gram = Xc.T @ Xc
    plain = np.linalg.solve(gram, Xc.T @ (y - y.mean()))
    v = np.linalg.solve(gram + lam * np.eye(len(gram)), gram @ plain)
    return np.r_[y.mean() - means @ v, v]


def fit_ridge__truncated_svd(X, y, lam):
    """Wrong when one column is millions of times wider than another."""
    means = X.mean(axis=0)
    Xc = X - means
    U, s, Vt = np.linalg.svd(Xc, full_matrices=False)
    factors = np.where(s > 1e-6 * s[0], s / (s**2 + lam), 0)
    v = Vt.T @ (factors * (U.T @ (y - y.mean())))
    return np.r_[y.mean() - means @ v, v]


def soft_threshold__sign_by_division(z, t):
    """Wrong when an entry is exactly 0."""
    return z / np.abs(z) * np.maximum(np.abs(z) - t, 0)


def soft_threshold__three_masks(z, t):
    """Wrong when an entry is exactly minus the threshold."""
    z = np.asarray(z, dtype=float)
    return np.select([z >= t, z < -t, np.abs(z) < t], [z - t, z + t, 0.0], default=z)


def fit_lasso__relative_change(X, y, lam):
    """Wrong when the penalty is so large that every weight is 0."""
    means = X.mean(axis=0)
    Xc, yc = X - means, y - y.mean()
    v = np.zeros(X.shape[1])
    for _ in range(300):
        old = v.copy()
        for j, c in enumerate(Xc.T):
            z = c @ (yc - Xc @ v + c * v[j])
            v[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
        if float(np.abs(v - old).max()) / float(np.abs(v).max()) < 1e-8:
            break
    return np.r_[y.mean() - means @ v, v]


def fit_lasso__screened_once(X, y, lam):
    """Wrong when a column is useless alone but useful together with another."""
    means = X.mean(axis=0)
    Xc, yc = X - means, y - y.mean()
    v = np.zeros(X.shape[1])
    useful = np.abs(Xc.T @ yc) > lam / 2
    for _ in range(300):
        for j, c in enumerate(Xc.T):
            if not useful[j]:
                continue
            z = c @ (yc - Xc @ v + c * v[j])
            v[j] = np.sign(z) * max(abs(z) - lam / 2, 0) / (c @ c)
    return np.r_[y.mean() - means @ v, v]
