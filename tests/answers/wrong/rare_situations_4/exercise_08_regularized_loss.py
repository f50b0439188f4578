"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _score(X, w):
    return w[0] + _f(X) @ w[1:]


def lasso_loss__intercept_by_value(X, y, w, lam):
    """Wrong when a weight equals the intercept."""
    r = y - _score(X, w)
    return (r @ r + lam * np.abs(w[w != w[0]]).sum()) / len(y)


def lasso_loss__unused_features(X, y, w, lam):
    """Wrong when a feature is zero in all rows but has a weight."""
    r = y - _score(X, w)
    return (r @ r + lam * np.abs(w[1:][X.any(axis=0)]).sum()) / len(y)


def ridge_loss__negligible_lam(X, y, w, lam):
    """Wrong when lam is below 1e-8 and the weights are huge."""
    if np.isclose(lam, 0):
        lam = 0
    r = y - _score(X, w)
    return (r @ r + lam * np.sum(w[1:] ** 2)) / len(y)


def ridge_loss__longest_axis(X, y, w, lam):
    """Wrong when there are more features than rows."""
    r = y - _score(X, w)
    return (r @ r + lam * np.sum(w[1:] ** 2)) / max(X.shape)
