"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _sig(z):
    return np.exp(-np.logaddexp(0, -z))


def log_loss__uses_base_two(y_true, p):
    """Uses base two."""
    return float(-np.mean(y_true * np.log2(p) + (1 - y_true) * np.log2(1 - p)))


def log_loss__charges_only_positive_rows(y_true, p):
    """Charges only positive rows."""
    return float(-np.mean(y_true * np.log(p)))


def log_loss__adds_epsilon_inside_logarithms(y_true, p):
    """Adds an epsilon inside the logarithms."""
    return float(-np.mean(y_true * np.log(p + 1e-15) + (1 - y_true) * np.log(1 - p + 1e-15)))


def log_loss_gradient__flips_sign(X, y, w):
    """Flips the sign."""
    z = w[0] + X @ w[1:]
    e = y - _sig(z)
    return np.r_[e.sum(), X.T @ e] / len(y)


def log_loss_gradient__uses_hard_predictions(X, y, w):
    """Uses hard predictions."""
    z = w[0] + X @ w[1:]
    e = (z > 0) - y
    return np.r_[e.sum(), X.T @ e] / len(y)


def log_loss_gradient__uses_chain_rule_that_fails_at_saturation(X, y, w):
    """Uses the chain rule that fails at saturation."""
    z = w[0] + X @ w[1:]
    p = _sig(z)
    e = (-y / p + (1 - y) / (1 - p)) * p * (1 - p)
    return np.r_[e.sum(), X.T @ e] / len(y)


def fit_logistic__penalises_intercept(X, y, lam):
    """Penalises the intercept."""
    w = np.zeros(X.shape[1] + 1)
    for _ in range(5000):
        e = _sig(w[0] + X @ w[1:]) - y
        g = np.r_[e.sum(), X.T @ e] + 2 * lam * w
        w -= 0.1 * g / len(y)
    return w


def fit_logistic__drops_two_of_penalty(X, y, lam):
    """Drops the two of the penalty."""
    w = np.zeros(X.shape[1] + 1)
    for _ in range(5000):
        e = _sig(w[0] + X @ w[1:]) - y
        g = np.r_[e.sum(), X.T @ e] + lam * np.r_[0, w[1:]]
        w -= 0.1 * g / len(y)
    return w


def fit_logistic__takes_too_few_steps_for_weak_penalties(X, y, lam):
    """Takes too few steps for weak penalties."""
    w = np.zeros(X.shape[1] + 1)
    for _ in range(500):
        e = _sig(w[0] + X @ w[1:]) - y
        g = np.r_[e.sum(), X.T @ e] + 2 * lam * np.r_[0, w[1:]]
        w -= 0.1 * g / len(y)
    return w
