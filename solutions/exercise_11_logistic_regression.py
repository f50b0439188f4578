"""Logistic regression: reference solution."""

import numpy as np


def _sigmoid(z: np.ndarray) -> np.ndarray:
    # log(1 + exp(-z)) is computed without overflow.
    return np.exp(-np.logaddexp(0, -z))


def log_loss(y_true: np.ndarray, p: np.ndarray) -> float:
    return float(-np.mean(np.log(np.where(y_true == 1, p, 1 - p))))


def log_loss_gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    errors = _sigmoid(w[0] + X.astype(float) @ w[1:]) - y
    return np.r_[errors.sum(), errors @ X] / len(y)


def fit_logistic(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    design = np.column_stack([np.ones(len(y)), X])
    penalty = np.diag(2 * lam * np.append(0, np.ones(X.shape[1])))
    w = np.zeros(len(penalty))
    # Newton's method: near the minimum, each step doubles the number of right digits.
    for _ in range(20):
        p = _sigmoid(design @ w)
        gradient = design.T @ (p - y) + penalty @ w
        curvature = design.T * (p * (1 - p)) @ design + penalty
        w -= np.linalg.solve(curvature, gradient)
    return w
