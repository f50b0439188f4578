"""Model-written right answers that differ in their method."""

import math

import numpy as np


def _with_intercept(X, y, slopes):
    return np.r_[y.mean() - X.mean(axis=0) @ slopes, slopes]


def _shrink(z, t):
    if z > t:
        return z - t
    if z < -t:
        return z + t
    return 0.0


def fit_ridge__uncentred_inverse(X, y, lam):
    A = np.c_[np.ones(len(X)), X]
    return np.linalg.inv(A.T @ A + np.diag([0.0] + [lam] * X.shape[1])) @ (A.T @ y)


def fit_ridge__svd(X, y, lam):
    U, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return _with_intercept(X, y, Vt.T @ (s / (s**2 + lam) * (U.T @ (y - y.mean()))))


def fit_ridge__extra_rows(X, y, lam):
    n, k = X.shape
    A = np.block([[np.ones((n, 1)), X], [np.zeros((k, 1)), math.sqrt(lam) * np.eye(k)]])
    return np.linalg.lstsq(A, np.r_[y, np.zeros(k)], rcond=None)[0].tolist()


def soft_threshold__recursive_cases(z, t):
    if np.ndim(z) == 0:
        return _shrink(float(z), t)
    return [soft_threshold__recursive_cases(part, t) for part in z]


def soft_threshold__minus_clip(z, t):
    return z - np.clip(z, -t, t)


def soft_threshold__two_hinges(z, t):
    return np.maximum(z - t, 0) - np.maximum(-z - t, 0)


def fit_lasso__lists_until_small_gain(X, y, lam):
    means, level = X.mean(axis=0).tolist(), float(y.mean())
    columns = [[v - mean for v in column] for column, mean in zip(X.T.tolist(), means)]
    residuals = [v - level for v in y.tolist()]
    slopes = [0.0] * len(columns)
    loss = sum(r * r for r in residuals)
    while True:
        for j, column in enumerate(columns):
            residuals = [r + slopes[j] * c for r, c in zip(residuals, column)]
            pull = sum(c * r for c, r in zip(column, residuals))
            slopes[j] = _shrink(pull, lam / 2) / sum(c * c for c in column)
            residuals = [r - slopes[j] * c for r, c in zip(residuals, column)]
        before, loss = loss, sum(r * r for r in residuals) + lam * sum(map(abs, slopes))
        if before - loss <= 1e-6 * loss:
            return [level - sum(v * mean for v, mean in zip(slopes, means))] + slopes


def fit_lasso__gram_backward_sweeps(X, y, lam):
    Xc = X - X.mean(axis=0)
    G, b = Xc.T @ Xc, Xc.T @ (y - y.mean())
    slopes = np.zeros(len(b))
    for _ in range(200):
        for j in reversed(range(len(b))):
            slopes[j] = 0.0
            slopes[j] = _shrink(b[j] - G[j] @ slopes, lam / 2) / G[j, j]
    return _with_intercept(X, y, slopes)


def fit_lasso__reweighted_ridge(X, y, lam):
    Xc = X - X.mean(axis=0)
    G, b = Xc.T @ Xc, Xc.T @ (y - y.mean())
    slopes = np.ones(len(b))
    for _ in range(1000):
        root = np.sqrt(np.abs(slopes))
        slopes = root * np.linalg.solve(
            G * np.outer(root, root) + lam / 2 * np.eye(len(b)), root * b
        )
    return _with_intercept(X, y, slopes)
