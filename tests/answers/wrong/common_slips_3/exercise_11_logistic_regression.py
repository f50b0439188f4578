"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _score(X, w):
    return w[0] + X @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def log_loss__bits(y_true, p):
    """Uses base 2."""
    return float(-np.mean(y_true * np.log2(p) + (1 - y_true) * np.log2(1 - p)))


def log_loss__one_minus_log(y_true, p):
    """Writes 1 - ln p for ln(1 - p)."""
    return float(-np.mean(y_true * np.log(p) + (1 - y_true) * (1 - np.log(p))))


def log_loss__tiny_epsilon(y_true, p):
    """Adds 1e-15 inside the logarithms."""
    return float(-np.mean(y_true * np.log(p + 1e-15) + (1 - y_true) * np.log(1 - p + 1e-15)))


def log_loss_gradient__hard_labels(X, y, w):
    """Uses predicted labels instead of probabilities."""
    z = _score(X, w)
    p = (z > 0).astype(float)
    return _design(X).T @ (p - y) / len(y)


def log_loss_gradient__extra_slope(X, y, w):
    """Multiplies by the sigmoid's slope again."""
    z = _score(X, w)
    p = _sigmoid(z)
    return _design(X).T @ ((p - y) * p * (1 - p)) / len(y)


def log_loss_gradient__clipped_probability(X, y, w):
    """Clips p to [1e-7, 1 - 1e-7]."""
    z = _score(X, w)
    p = np.clip(_sigmoid(z), 1e-7, 1 - 1e-7)
    return _design(X).T @ (p - y) / len(y)


def fit_logistic__half_penalty(X, y, lam):
    """Drops the 2 in the penalty's gradient."""
    A, n = _design(X), len(y)
    w = np.zeros(A.shape[1])
    for step in range(5000):
        g = A.T @ (_sigmoid(A @ w) - y) / n
        g[1:] += lam * w[1:] / n
        w -= 0.1 * g
    return w


def fit_logistic__penalised_intercept(X, y, lam):
    """Penalises the intercept too."""
    A, n = _design(X), len(y)
    w = np.zeros(A.shape[1])
    for step in range(5000):
        g = A.T @ (_sigmoid(A @ w) - y) / n
        g += 2 * lam * w / n
        w -= 0.1 * g
    return w


def fit_logistic__too_few_steps(X, y, lam):
    """Takes 500 steps, too few for a weak penalty."""
    A, n = _design(X), len(y)
    w = np.zeros(A.shape[1])
    for step in range(500):
        g = A.T @ (_sigmoid(A @ w) - y) / n
        g[1:] += 2 * lam * w[1:] / n
        w -= 0.1 * g
    return w
