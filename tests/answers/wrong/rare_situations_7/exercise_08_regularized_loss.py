"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def lasso_loss__intercept_by_value(X, y, w, lam):
    """Wrong when a weight equals the intercept."""
    sse = np.sum((y - _score(X, w)) ** 2)
    penalty = lam * np.abs(w[w != w[0]]).sum()
    return float((sse + penalty) / len(y))


def lasso_loss__sign_by_division(X, y, w, lam):
    """Wrong when a weight is exactly 0."""
    sse = np.sum((y - _score(X, w)) ** 2)
    penalty = lam * (w[1:] @ (w[1:] / np.abs(w[1:])))
    return float((sse + penalty) / len(y))


def ridge_loss__negligible_lam(X, y, w, lam):
    """Wrong when lam is tiny but the weights are huge."""
    if np.isclose(lam, 0):
        lam = 0
    sse = np.sum((y - _score(X, w)) ** 2)
    penalty = lam * np.sum(w[1:] ** 2)
    return float((sse + penalty) / len(y))


def ridge_loss__perfect_fit_shortcut(X, y, w, lam):
    """Wrong when the weights fit every row exactly."""
    sse = np.sum((y - _score(X, w)) ** 2)
    if sse == 0:
        return 0.0
    penalty = lam * np.sum(w[1:] ** 2)
    return float((sse + penalty) / len(y))
