"""Polynomial features and learning curves: reference solution."""

import numpy as np


def _least_squares(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.lstsq(np.column_stack([np.ones(len(y)), X]), y)[0]


def _error(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> float:
    return float(np.mean(np.square(y - w[0] - X @ w[1:])))


def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
    return x.astype(float)[:, None] ** np.arange(1, degree + 1)


def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    return _least_squares(polynomial_features(x, degree), y)


def learning_curve(
    X_train: np.ndarray,
    y_train: np.ndarray,
    X_valid: np.ndarray,
    y_valid: np.ndarray,
    sizes: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    train_errors, valid_errors = [], []
    for size in sizes:
        X, y = X_train[:size], y_train[:size]
        w = _least_squares(X, y)
        train_errors.append(_error(X, y, w))
        valid_errors.append(_error(X_valid, y_valid, w))
    return np.array(train_errors), np.array(valid_errors)
