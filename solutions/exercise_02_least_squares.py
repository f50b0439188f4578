"""Least squares: reference solution."""

import numpy as np


def fit_line(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    dx = x - x.mean()
    slope = dx @ (y - y.mean()) / (dx @ dx)
    return float(y.mean() - slope * x.mean()), float(slope)


def fit_linear(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    # Standardized columns keep the problem well conditioned in any units.
    mean, scale = X.mean(axis=0), X.std(axis=0)
    slopes = np.linalg.lstsq((X - mean) / scale, y - y.mean())[0] / scale
    return np.r_[y.mean() - mean @ slopes, slopes]
