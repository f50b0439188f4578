"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + np.asarray(X, float) @ w[1:]


def lasso_loss__intercept_by_value(X, y, w, lam):
    """Wrong when a weight equals the intercept."""
    sse = np.sum((y - _score(X, w)) ** 2)
    return float((sse + lam * np.abs(w[w != w[0]]).sum()) / len(y))


def lasso_loss__tiny_lam_off(X, y, w, lam):
    """Wrong when lam is tiny and the weights are huge."""
    if np.isclose(lam, 0):
        lam = 0.0
    sse = np.sum((y - _score(X, w)) ** 2)
    return float((sse + lam * np.abs(w[1:]).sum()) / len(y))


def ridge_loss__perfect_fit(X, y, w, lam):
    """Wrong when the fit is exact, so the penalty is skipped."""
    sse = np.sum((y - _score(X, w)) ** 2)
    if sse == 0:
        return 0.0
    return float((sse + lam * np.sum(w[1:] ** 2.0)) / len(y))


def ridge_loss__unused_columns(X, y, w, lam):
    """Wrong when a column is all zeros and its weight is not."""
    sse = np.sum((y - _score(X, w)) ** 2)
    return float((sse + lam * np.sum(w[1:][X.any(axis=0)] ** 2.0)) / len(y))
