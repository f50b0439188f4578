"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def lasso_loss__absolute_of_sum(X, y, w, lam):
    """Takes the absolute value after summing."""
    sse = np.sum((y - _score(X, w)) ** 2)
    return float((sse + lam * abs(w[1:].sum())) / len(y))


def lasso_loss__mean_penalty(X, y, w, lam):
    """Averages the penalty over the weights."""
    sse = np.sum((y - _score(X, w)) ** 2)
    return float((sse + lam * np.abs(w[1:]).mean()) / len(y))


def lasso_loss__zeroes_callers_intercept(X, y, w, lam):
    """Zeroes the caller's intercept to leave it out of the penalty."""
    sse = np.sum((y - _score(X, w)) ** 2)
    w[0] = 0
    return float((sse + lam * np.abs(w).sum()) / len(y))


def ridge_loss__lam_squared(X, y, w, lam):
    """Squares lam with the weights."""
    sse = np.sum((y - _score(X, w)) ** 2)
    return float((sse + np.sum((lam * w[1:]) ** 2)) / len(y))


def ridge_loss__skips_last_weight(X, y, w, lam):
    """Leaves out the last weight instead of the intercept."""
    sse = np.sum((y - _score(X, w)) ** 2)
    return float((sse + lam * np.sum(w[:-1] ** 2)) / len(y))


def ridge_loss__zero_lam_defaulted(X, y, w, lam):
    """Replaces a lam of 0 by a default of 1."""
    sse = np.sum((y - _score(X, w)) ** 2)
    return float((sse + (lam or 1.0) * np.sum(w[1:] ** 2)) / len(y))
