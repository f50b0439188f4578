"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _scores(X, w):
    return w[0] + X @ w[1:]


def lasso_loss__intercept_removed_by_value(X, y, w, lam):
    """Wrong when a weight equals the intercept."""
    sse = np.sum((y - _scores(X, w)) ** 2)
    return (sse + lam * np.abs(w[w != w[0]]).sum()) / len(y)


def lasso_loss__active_weights_only(X, y, w, lam):
    """Wrong when a tiny weight meets a large lam."""
    sse = np.sum((y - _scores(X, w)) ** 2)
    active = w[1:][~np.isclose(w[1:], 0)]
    return (sse + lam * np.abs(active).sum()) / len(y)


def ridge_loss__unpenalised_shortcut(X, y, w, lam):
    """Wrong when lam is 0, where the division by n is forgotten."""
    sse = np.sum((y - _scores(X, w)) ** 2)
    if lam == 0:
        return sse
    return (sse + lam * np.sum(w[1:] ** 2)) / len(y)


def ridge_loss__penalty_vector_like_w(X, y, w, lam):
    """Wrong when the weights are integers and lam is fractional."""
    sse = np.sum((y - _scores(X, w)) ** 2)
    prices = np.full_like(w, lam)
    prices[0] = 0
    return (sse + prices @ w**2) / len(y)
