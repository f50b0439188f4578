"""Fitting Ridge and Lasso: reference solution."""

import numpy as np


def fit_ridge(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    mean = X.mean(axis=0)
    centred = X - mean
    gram = centred.T @ centred + lam * np.eye(len(mean))
    slopes = np.linalg.solve(gram, centred.T @ (y - y.mean()))
    return np.r_[y.mean() - mean @ slopes, slopes]


def soft_threshold(z: float | np.ndarray, t: float) -> float | np.ndarray:
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


def fit_lasso(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    # Reweighted Ridge: |w| ≤ (w² / |v| + |v|) / 2, with equality at w = v. So a Ridge
    # fit on columns scaled by √|v|, v being the last weights, lowers the Lasso loss.
    # Unlike coordinate descent, this stays quick when columns are strongly correlated.
    scale = np.ones(X.shape[1])
    previous = np.inf
    while True:
        w = fit_ridge(X * scale, y, lam / 2) * np.r_[1, scale]
        loss = np.sum((y - w[0] - X @ w[1:]) ** 2) + lam * np.sum(np.abs(w[1:]))
        if not loss < previous * (1 - 1e-10):
            return w
        previous, scale = loss, np.sqrt(np.abs(w[1:]))
