"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def lasso_loss__intercept_by_value(X, y, w, lam):
    """Wrong when a weight equals the intercept."""
    r = y - _design(X) @ w
    return float((r @ r + lam * np.abs(w[w != w[0]]).sum()) / len(y))


def lasso_loss__perfect_fit_free(X, y, w, lam):
    """Wrong when the weights fit every row exactly."""
    r = y - _design(X) @ w
    if not r.any():
        return 0.0
    return float((r @ r + lam * np.abs(w[1:]).sum()) / len(y))


def ridge_loss__constant_is_intercept(X, y, w, lam):
    """Wrong when a constant column has a weight."""
    r = y - _design(X) @ w
    return float((r @ r + lam * np.sum(w[1:][np.ptp(X, axis=0) > 0] ** 2)) / len(y))


def ridge_loss__tiny_lam_is_zero(X, y, w, lam):
    """Wrong when lam is tiny and the weights are huge."""
    if np.isclose(lam, 0):
        lam = 0.0
    r = y - _design(X) @ w
    return float((r @ r + lam * np.sum(w[1:] ** 2)) / len(y))
