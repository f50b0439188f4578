"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + _f(X) @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -_f(z)))


def log_loss__likelihood_product(y_true, p):
    """Wrong when the product of the likelihoods underflows."""
    return -np.log(np.prod(np.where(y_true == 1, p, 1 - p))) / len(p)


def log_loss__positive_is_max(y_true, p):
    """Wrong when every label is 0."""
    return -np.mean(np.log(np.where(y_true == y_true.max(), p, 1 - p)))


def log_loss_gradient__saturated_rows(X, y, w):
    """Wrong when p rounds to 1 on a row of class 0."""
    p = _sigmoid(_score(X, w))
    return _design(X).T @ np.where(p * (1 - p) > 0, p - y, 0) / len(y)


def log_loss_gradient__clipped_probability(X, y, w):
    """Wrong when large features give confident right answers."""
    p = _sigmoid(_score(X, w))
    p = np.clip(p, 1e-10, 1 - 1e-10)
    return _design(X).T @ (p - y) / len(y)


def fit_logistic__intercept_converged(X, y, lam):
    """Wrong when the classes are exactly equal in size."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    penalty = np.r_[0, np.full(X.shape[1], 2 * lam)]
    for step in range(50):
        p = _sigmoid(A @ w)
        g = A.T @ (p - y) + penalty * w
        if abs(g[0]) < 1e-12:
            break
        w = w - np.linalg.solve(A.T * (p * (1 - p)) @ A + np.diag(penalty), g)
    return w


def fit_logistic__boxed_weights(X, y, lam):
    """Wrong when one class is so rare that the intercept lies beyond 5."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    penalty = np.r_[0, np.full(X.shape[1], 2 * lam)]
    for step in range(50):
        p = _sigmoid(A @ w)
        g = A.T @ (p - y) + penalty * w
        w = w - np.linalg.solve(A.T * (p * (1 - p)) @ A + np.diag(penalty), g)
    return np.clip(w, -5, 5)
