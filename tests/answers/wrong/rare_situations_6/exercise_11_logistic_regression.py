"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _scores(X, w):
    return w[0] + X @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def log_loss__log_of_product(y_true, p):
    """Wrong when there are so many rows that the likelihood underflows."""
    return -np.log(np.prod(np.where(y_true == 1, p, 1 - p))) / len(p)


def log_loss__class_means(y_true, p):
    """Wrong when only one class occurs."""
    share = y_true.mean()
    positive = np.log(p[y_true == 1]).mean()
    negative = np.log(1 - p[y_true == 0]).mean()
    return -(share * positive + (1 - share) * negative)


def log_loss_gradient__uncancelled_chain_rule(X, y, w):
    """Wrong when a probability rounds to exactly 1."""
    p = _sigmoid(_scores(X, w))
    outer = (1 - y) / (1 - p) - y / p
    return _design(X).T @ (outer * p * (1 - p)) / len(y)


def log_loss_gradient__larger_label_is_positive(X, y, w):
    """Wrong when every label is 0."""
    p = _sigmoid(_scores(X, w))
    return _design(X).T @ (p - (y == y.max())) / len(y)


def fit_logistic__long_steps(X, y, lam):
    """Wrong when lam / n is about 1."""
    A, n = _design(X), len(y)
    w = np.zeros(A.shape[1])
    for _ in range(600):
        slope = A.T @ (_sigmoid(A @ w) - y) / n
        slope[1:] += 2 * lam * w[1:] / n
        w = w - slope
    return w


def fit_logistic__stops_when_separated(X, y, lam):
    """Wrong when the classes are separable."""
    A, n = _design(X), len(y)
    w = np.zeros(A.shape[1])
    for _ in range(5000):
        slope = A.T @ (_sigmoid(A @ w) - y) / n
        slope[1:] += 2 * lam * w[1:] / n
        w = w - 0.1 * slope
        if np.array_equal(A @ w > 0, y == 1):
            break
    return w
