"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def lasso_loss__lam_default(X, y, w, lam):
    """Wrong when lam is 0."""
    lam = lam or 1.0
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return (sse + lam * np.sum(np.abs(w[1:]))) / len(y)


def lasso_loss__first_nonzero(X, y, w, lam):
    """Wrong when the intercept is exactly 0."""
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return (sse + lam * np.sum(np.abs(w[w != 0][1:]))) / len(y)


def ridge_loss__penalty_like_w(X, y, w, lam):
    """Wrong when w holds integers and lam is fractional."""
    prices = np.full_like(w, lam)
    prices[0] = 0
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return (sse + prices @ w**2) / len(y)


def ridge_loss__skips_by_value(X, y, w, lam):
    """Wrong when a weight equals the intercept."""
    sse = np.sum((y - w[0] - X @ w[1:]) ** 2)
    return (sse + lam * sum(v**2 for v in w if v != w[0])) / len(y)
