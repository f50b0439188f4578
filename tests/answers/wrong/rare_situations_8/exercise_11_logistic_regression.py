"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def log_loss__larger_label(y_true, p):
    """Wrong when all labels are 0."""
    return -np.mean(np.log(np.where(y_true == y_true.max(), p, 1 - p)))


def log_loss__log_of_product(y_true, p):
    """Wrong when there are so many rows that the likelihood underflows."""
    return -np.log(np.prod(np.where(y_true == 1, p, 1 - p))) / len(p)


def log_loss_gradient__chain_rule(X, y, w):
    """Wrong when a probability rounds to exactly 1."""
    A = _design(X)
    p = _sigmoid(A @ w)
    slope = (1 - y) / (1 - p) - y / p
    return A.T @ (slope * p * (1 - p)) / len(y)


def log_loss_gradient__class_means(X, y, w):
    """Wrong when only one class occurs."""
    A = _design(X)
    p = _sigmoid(A @ w)
    terms = A * (p - y)[:, None]
    return sum(np.mean(y == c) * terms[y == c].mean(axis=0) for c in (0, 1))


def fit_logistic__stops_when_separated(X, y, lam):
    """Wrong when the classes are separable."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    for _ in range(5000):
        slope = (A.T @ (_sigmoid(A @ w) - y) + 2 * lam * np.r_[0, w[1:]]) / len(y)
        w = w - 0.1 * slope
        if np.all((A @ w > 0) == y):
            break
    return w


def fit_logistic__long_steps(X, y, lam):
    """Wrong when many columns are strongly correlated and the labels are noisy."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    for _ in range(5000):
        slope = (A.T @ (_sigmoid(A @ w) - y) + 2 * lam * np.r_[0, w[1:]]) / len(y)
        w = w - slope / (1 + 2 * lam / len(y))
    return w
