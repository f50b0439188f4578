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
    def loss(w: np.ndarray) -> float:
        return log_loss(y, _sigmoid(w[0] + X @ w[1:])) + lam * (w[1:] @ w[1:]) / len(y)

    # Gradient descent, at a rate that is halved whenever a step would overshoot.
    w, rate = np.zeros(X.shape[1] + 1), 1.0
    while True:
        gradient = log_loss_gradient(X, y, w) + 2 * lam * np.append(0, w[1:]) / len(y)
        if np.allclose(gradient, 0, atol=1e-5):
            return w
        trial = w - rate * gradient
        if loss(trial) > loss(w):
            rate /= 2
        else:
            w = trial
