"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def lasso_loss__default_lam(X, y, w, lam):
    """Wrong when lam is 0."""
    lam = lam or 1.0
    sse = np.sum((y - _score(X, w)) ** 2)
    return (sse + lam * np.abs(w[1:]).sum()) / len(y)


def lasso_loss__filters_intercept(X, y, w, lam):
    """Wrong when a weight equals the intercept."""
    sse = np.sum((y - _score(X, w)) ** 2)
    return (sse + lam * np.abs(w[w != w[0]]).sum()) / len(y)


def ridge_loss__penalty_like_w(X, y, w, lam):
    """Wrong when w holds integers and lam is fractional."""
    prices = np.full_like(w, lam)
    prices[0] = 0
    return (np.sum((y - _score(X, w)) ** 2) + prices @ w**2) / len(y)


def ridge_loss__drops_tiny_weights(X, y, w, lam):
    """Wrong when a tiny weight belongs to a huge feature."""
    w = np.where(np.isclose(w, 0), 0, w)
    sse = np.sum((y - _score(X, w)) ** 2)
    return (sse + lam * np.sum(w[1:] ** 2)) / len(y)
