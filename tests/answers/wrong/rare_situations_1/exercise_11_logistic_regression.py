"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def log_loss__log_of_product(y_true, p):
    """Takes the log of the whole likelihood, which underflows for a thousand or more rows."""
    return float(-np.log(np.prod(np.where(y_true == 1, p, 1 - p))) / len(p))


def log_loss__epsilon_in_log(y_true, p):
    """Adds 1e-15 inside the log; wrong for a confident miss at p = 1e-12."""
    return float(-np.mean(np.log(np.where(y_true == 1, p, 1 - p) + 1e-15)))


def log_loss_gradient__chain_rule_uncancelled(X, y, w):
    """Divides by p(1 - p) and multiplies it back; NaN once a probability saturates."""
    A = _design(X)
    p = _sigmoid(A @ w)
    outer = (p - y) / (p * (1 - p))
    return A.T @ (outer * p * (1 - p)) / len(y)


def log_loss_gradient__largest_label_positive(X, y, w):
    """Takes the largest label present as positive; wrong when every label is 0."""
    A = _design(X)
    return A.T @ (_sigmoid(A @ w) - (y == y.max())) / len(y)


def fit_logistic__fixed_rate(X, y, lam):
    """Descends at a fixed rate of 0.5, which blows up once lam exceeds about 2n."""
    A = _design(X)
    w = np.zeros(A.shape[1])
    for _ in range(5000):
        slope = A.T @ (_sigmoid(A @ w) - y)
        slope[1:] += 2 * lam * w[1:]
        w -= 0.5 * slope / len(y)
    return w


def fit_logistic__eight_newton_steps(X, y, lam):
    """Takes only eight Newton steps; too few for separable data and a small lam."""
    A = _design(X)
    penalty = np.diag([0.0] + [2.0 * lam] * X.shape[1])
    w = np.zeros(A.shape[1])
    for _ in range(8):
        p = _sigmoid(A @ w)
        w -= np.linalg.solve((A.T * (p * (1 - p))) @ A + penalty, A.T @ (p - y) + penalty @ w)
    return w
