"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -_f(z)))


def log_loss__log_of_product(y_true, p):
    """Wrong when the product of the likelihoods underflows."""
    q = np.where(y_true == 1, p, 1 - p)
    return float(-np.log(q.prod()) / len(q))


def log_loss__positive_is_max(y_true, p):
    """Wrong when every label is 0."""
    q = np.where(y_true == y_true.max(), p, 1 - p)
    return float(-np.log(q).mean())


def log_loss_gradient__chain_rule_guarded(X, y, w):
    """Wrong when a row is confidently wrong."""
    A = _design(X)
    z = A @ w
    p = _sigmoid(z)
    return A.T @ ((p - y) / np.maximum(p * (1 - p), 1e-15) * p * (1 - p)) / len(y)


def log_loss_gradient__encodes_labels(X, y, w):
    """Wrong when every label is 1."""
    y = np.unique(y, return_inverse=True)[1]
    A = _design(X)
    z = A @ w
    p = _sigmoid(z)
    return A.T @ (p - y) / len(y)


def fit_logistic__stops_when_separated(X, y, lam):
    """Wrong when the classes are separable."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    penalty = 2 * lam * np.r_[0, np.ones(X.shape[1])]
    rate = 1 / (np.linalg.norm(A, 2) ** 2 / 4 + 2 * lam)
    for _ in range(2000):
        g = A.T @ (_sigmoid(A @ w) - y) + penalty * w
        w = w - rate * g
        if ((A @ w > 0) == y).all():
            break
    return w


def fit_logistic__fixed_rate(X, y, lam):
    """Wrong when many columns are strongly correlated."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    penalty = 2 * lam * np.r_[0, np.ones(X.shape[1])]
    rate = 1 / (len(y) + 2 * lam)
    for _ in range(2000):
        g = A.T @ (_sigmoid(A @ w) - y) + penalty * w
        w = w - rate * g
    return w
