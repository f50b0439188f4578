"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def log_loss__log_of_product(y_true, p):
    """Wrong when the product of the likelihoods underflows."""
    return float(-np.log(np.prod(np.where(y_true == 1, p, 1 - p))) / len(p))


def log_loss__one_minus_gap(y_true, p):
    """Wrong when a true 1 gets a probability near 1e-12."""
    return float(-np.mean(np.log(1 - np.abs(y_true - p))))


def log_loss_gradient__skip_saturated(X, y, w):
    """Wrong when a confidently wrong probability rounds to exactly 1."""
    p = _sigmoid(_score(X, w))
    return _design(X).T @ np.where(p * (1 - p) > 0, p - y, 0) / len(y)


def log_loss_gradient__encode_labels(X, y, w):
    """Wrong when every label is 1."""
    y = np.unique(y, return_inverse=True)[1]
    p = _sigmoid(_score(X, w))
    return _design(X).T @ (p - y) / len(y)


def fit_logistic__stop_when_separated(X, y, lam):
    """Wrong when the classes are separable."""
    A = _design(X)
    ridge = 2 * lam * np.r_[0, np.ones(X.shape[1])]
    w = np.zeros(A.shape[1])
    for _ in range(30):
        p = _sigmoid(A @ w)
        if np.array_equal(p > 0.5, y == 1):
            break
        hessian = (A.T * (p * (1 - p))) @ A + np.diag(ridge)
        w = w - np.linalg.solve(hessian, A.T @ (p - y) + ridge * w)
    return w


def fit_logistic__least_squares_start(X, y, lam):
    """Wrong when two columns are identical."""
    A = _design(X)
    ridge = 2 * lam * np.r_[0, np.ones(X.shape[1])]
    w = np.linalg.solve(A.T @ A, A.T @ (2.0 * y - 1))
    for _ in range(30):
        p = _sigmoid(A @ w)
        hessian = (A.T * (p * (1 - p))) @ A + np.diag(ridge)
        w = w - np.linalg.solve(hessian, A.T @ (p - y) + ridge * w)
    return w
