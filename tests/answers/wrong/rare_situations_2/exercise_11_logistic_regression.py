"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + np.asarray(X, float) @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -np.asarray(z, float)))


def log_loss__product_first(y_true, p):
    """Wrong when the likelihood of many rows underflows."""
    return float(-np.log(np.prod(np.where(y_true == 1, p, 1 - p))) / len(p))


def log_loss__lowest_is_negative(y_true, p):
    """Wrong when every label is 1."""
    return float(-np.mean(np.log(np.where(y_true > y_true.min(), p, 1 - p))))


def log_loss_gradient__saturated_skipped(X, y, w):
    """Wrong when a wrong row has a probability of exactly 1."""
    p = _sigmoid(_score(X, w))
    return _design(X).T @ np.where(p < 1, p - y, 0) / len(y)


def log_loss_gradient__exp_ratio(X, y, w):
    """Wrong when a score is above 710."""
    e = np.exp(_score(X, w))
    return _design(X).T @ (e / (1 + e) - y) / len(y)


def fit_logistic__five_newton_steps(X, y, lam):
    """Wrong when one class is very rare."""
    A, w = _design(X), np.zeros(X.shape[1] + 1)
    P = 2 * lam * np.diag(np.r_[0, np.ones(X.shape[1])])
    for _ in range(5):
        p = _sigmoid(A @ w)
        g = A.T @ (p - y) + P @ w
        w = w - np.linalg.solve(A.T * (p * (1 - p)) @ A + P, g)
    return w


def fit_logistic__fixed_rate(X, y, lam):
    """Wrong when many columns are strongly correlated."""
    A, w = _design(X), np.zeros(X.shape[1] + 1)
    P = 2 * lam * np.diag(np.r_[0, np.ones(X.shape[1])])
    for _ in range(3000):
        p = _sigmoid(A @ w)
        g = A.T @ (p - y) + P @ w
        w = w - 0.5 * g / len(y)
    return w
