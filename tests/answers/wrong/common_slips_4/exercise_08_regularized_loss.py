"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def lasso_loss__penalises_intercept(X, y, w, lam):
    """Penalises the intercept."""
    r = y - w[0] - X @ w[1:]
    return float((r @ r + lam * np.abs(w).sum()) / len(y))


def lasso_loss__takes_absolute_of_summed_weights(X, y, w, lam):
    """Takes the absolute of the summed weights."""
    r = y - w[0] - X @ w[1:]
    return float((r @ r + lam * np.abs(w[1:].sum())) / len(y))


def lasso_loss__replaces_zero_lam_by_one(X, y, w, lam):
    """Replaces a zero lam by one."""
    r = y - w[0] - X @ w[1:]
    return float((r @ r + (lam or 1.0) * np.abs(w[1:]).sum()) / len(y))


def ridge_loss__puts_penalty_outside_mean(X, y, w, lam):
    """Puts the penalty outside the mean."""
    r = y - w[0] - X @ w[1:]
    return float((r @ r + len(y) * lam * np.sum(w[1:] ** 2)) / len(y))


def ridge_loss__uses_unsquared_norm(X, y, w, lam):
    """Uses the unsquared norm."""
    r = y - w[0] - X @ w[1:]
    return float((r @ r + lam * np.linalg.norm(w[1:])) / len(y))


def ridge_loss__zeroes_intercept_of_caller(X, y, w, lam):
    """Zeroes the intercept of the caller."""
    r = y - w[0] - X @ w[1:]
    w[0] = 0
    return float((r @ r + lam * np.sum(w[1:] ** 2)) / len(y))
