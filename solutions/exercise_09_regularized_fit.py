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
    mean = X.mean(axis=0)
    centred = X - mean
    slopes = np.zeros(len(mean))
    while True:
        previous = slopes.copy()
        for j, column in enumerate(centred.T):
            slopes[j] = 0
            residuals = y - y.mean() - centred @ slopes
            slopes[j] = soft_threshold(column @ residuals, lam / 2) / (column @ column)
        if np.allclose(slopes, previous):
            return np.r_[y.mean() - mean @ slopes, slopes]
