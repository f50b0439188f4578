"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def lasso_loss__penalises_intercept(X, y, w, lam):
    """Penalises the intercept."""
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return float((sse + lam * np.abs(w).sum()) / len(y))


def lasso_loss__absolute_of_sum(X, y, w, lam):
    """Takes the absolute value of the summed weights."""
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return float((sse + lam * abs(w[1:].sum())) / len(y))


def lasso_loss__zeroes_intercept_in_place(X, y, w, lam):
    """Zeroes the caller's intercept to leave it out."""
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    w[0] = 0
    return float((sse + lam * np.abs(w[1:]).sum()) / len(y))


def ridge_loss__penalty_outside(X, y, w, lam):
    """Adds the penalty outside the 1/n."""
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return float((sse + len(y) * lam * np.sum(w[1:] ** 2)) / len(y))


def ridge_loss__norm_unsquared(X, y, w, lam):
    """Uses the norm without squaring it."""
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return float((sse + lam * np.linalg.norm(w[1:])) / len(y))


def ridge_loss__zero_lam_default(X, y, w, lam):
    """Replaces a lam of 0 with 1."""
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return float((sse + (lam or 1.0) * np.sum(w[1:] ** 2)) / len(y))
