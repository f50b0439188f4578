"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shrink(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def fit_ridge__shrinks_least_squares(X, y, lam):
    """Wrong when a column is constant, so least squares has no unique answer."""
    Xc = X - X.mean(axis=0)
    gram = Xc.T @ Xc + lam * np.eye(X.shape[1])
    plain = np.linalg.solve(Xc.T @ Xc, Xc.T @ (y - y.mean()))
    slopes = np.linalg.solve(gram, Xc.T @ Xc @ plain)
    return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]


def fit_ridge__truncated_inverse(X, y, lam):
    """Wrong when the columns differ in scale by a factor of 100,000 or more."""
    Xc = X - X.mean(axis=0)
    gram = Xc.T @ Xc + lam * np.eye(X.shape[1])
    slopes = np.linalg.pinv(gram, rcond=1e-10) @ Xc.T @ (y - y.mean())
    return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]


def soft_threshold__shrink_factor(z, t):
    """Wrong when both an entry of z and t are 0."""
    return z * np.maximum(1 - t / np.abs(z), 0)


def soft_threshold__uncovered_border(z, t):
    """Wrong when an entry lies exactly at the threshold."""
    return np.select([np.abs(z) < t, z > t, z < -t], [0.0, z - t, z + t], default=z)


def fit_lasso__dropped_for_good(X, y, lam):
    """Wrong when a column helps only once another has been fitted."""
    Xc, residuals = X - X.mean(axis=0), y - y.mean()
    slopes = np.zeros(X.shape[1])
    for sweep in range(500):
        for j, column in enumerate(Xc.T):
            if sweep > 0 and slopes[j] == 0:
                continue
            residuals = residuals + column * slopes[j]
            slopes[j] = _shrink(column @ residuals, lam / 2) / (column @ column)
            residuals = residuals - column * slopes[j]
    return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]


def fit_lasso__absolute_stop(X, y, lam):
    """Wrong when the columns are correlated and all the weights are tiny."""
    Xc, residuals = X - X.mean(axis=0), y - y.mean()
    slopes = np.zeros(X.shape[1])
    for _ in range(500):
        previous = slopes.copy()
        for j, column in enumerate(Xc.T):
            residuals = residuals + column * slopes[j]
            slopes[j] = _shrink(column @ residuals, lam / 2) / (column @ column)
            residuals = residuals - column * slopes[j]
        if np.abs(slopes - previous).max() < 1e-5:
            break
    return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]
