"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def log_loss__log_of_product(y_true, p):
    """Wrong when the product of the likelihoods underflows."""
    return -np.log(np.prod(np.where(y_true == 1, p, 1 - p))) / len(p)


def log_loss__largest_is_positive(y_true, p):
    """Wrong when all labels are 0."""
    return -np.mean(np.log(np.where(y_true == y_true.max(), p, 1 - p)))


def log_loss_gradient__uncancelled_chain(X, y, w):
    """Wrong when a probability rounds to exactly 1."""
    p = _sigmoid(_score(X, w))
    by_p = (p - y) / (p * (1 - p))
    return _design(X).T @ (by_p * p * (1 - p)) / len(y)


def log_loss_gradient__encodes_labels(X, y, w):
    """Wrong when all labels are 1."""
    y = np.unique(y, return_inverse=True)[1]
    return _design(X).T @ (_sigmoid(_score(X, w)) - y) / len(y)


def fit_logistic__long_steps(X, y, lam):
    """Wrong when lam is about as large as n."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    for _ in range(1000):
        slope = A.T @ (_sigmoid(A @ w) - y) + 2 * lam * np.r_[0, w[1:]]
        w = w - slope / len(y)
    return w


def fit_logistic__stops_when_separated(X, y, lam):
    """Wrong when the classes are separable."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    for _ in range(5000):
        slope = A.T @ (_sigmoid(A @ w) - y) + 2 * lam * np.r_[0, w[1:]]
        w = w - 0.1 * slope / len(y)
        if np.array_equal(A @ w > 0, y == 1):
            break
    return w
