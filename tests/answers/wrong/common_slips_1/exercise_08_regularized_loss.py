"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _score(X, w):
    return w[0] + X.astype(float) @ w[1:]


def lasso_loss__intercept_penalised(X, y, w, lam):
    """Penalises the intercept."""
    r = y - _score(X, w)
    return (r @ r + lam * np.abs(w).sum()) / len(y)


def lasso_loss__penalty_outside(X, y, w, lam):
    """Adds the penalty after dividing."""
    r = y - _score(X, w)
    return r @ r / len(y) + lam * np.abs(w[1:]).sum()


def lasso_loss__no_absolute(X, y, w, lam):
    """Sums the signed weights."""
    r = y - _score(X, w)
    return (r @ r + lam * w[1:].sum()) / len(y)


def lasso_loss__absolute_of_sum(X, y, w, lam):
    """Takes the absolute value of the summed weights."""
    r = y - _score(X, w)
    return (r @ r + lam * abs(w[1:].sum())) / len(y)


def lasso_loss__integer_predictions(X, y, w, lam):
    """Stores the predictions in the dtype of y."""
    r = y - _score(X, w).astype(y.dtype)
    return (r @ r + lam * np.abs(w[1:]).sum()) / len(y)


def ridge_loss__intercept_penalised(X, y, w, lam):
    """Penalises the intercept."""
    r = y - _score(X, w)
    return (r @ r + lam * np.sum(w**2)) / len(y)


def ridge_loss__penalty_outside(X, y, w, lam):
    """Adds the penalty after dividing."""
    r = y - _score(X, w)
    return r @ r / len(y) + lam * np.sum(w[1:] ** 2)


def ridge_loss__unsquared_norm(X, y, w, lam):
    """Penalises the norm, not its square."""
    r = y - _score(X, w)
    return (r @ r + lam * np.linalg.norm(w[1:])) / len(y)


def ridge_loss__square_of_sum(X, y, w, lam):
    """Squares the summed weights."""
    r = y - _score(X, w)
    return (r @ r + lam * np.sum(w[1:]) ** 2) / len(y)


def ridge_loss__zeroes_intercept(X, y, w, lam):
    """Zeroes the intercept in the caller's array."""
    r = y - _score(X, w)
    w[0] = 0
    return (r @ r + lam * np.sum(w[1:] ** 2)) / len(y)


def ridge_loss__zero_lam_replaced(X, y, w, lam):
    """Replaces a lam of zero with a default."""
    r = y - _score(X, w)
    return (r @ r + (lam or 1.0) * np.sum(w[1:] ** 2)) / len(y)
