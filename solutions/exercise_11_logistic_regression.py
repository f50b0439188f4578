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
    penalty = np.r_[0, np.full(X.shape[1], lam)]

    def loss(w: np.ndarray) -> float:
        scores = design @ w
        return float(np.sum(np.logaddexp(0, scores) - y * scores) + penalty @ w**2)

    # Newton's method; a full step can overshoot, so shorter ones compete with it.
    w = np.zeros(len(penalty))
    while True:
        p = _sigmoid(design @ w)
        gradient = (p - y) @ design + 2 * penalty * w
        hessian = (design.T * p * (1 - p)) @ design + np.diag(2 * penalty)
        step = np.linalg.solve(hessian, gradient)
        best = min((w - step / 2**i for i in range(10)), key=loss)
        if not loss(best) < loss(w):
            return w
        w = best
