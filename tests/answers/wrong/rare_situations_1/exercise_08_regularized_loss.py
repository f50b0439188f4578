"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _sse(X, y, w):
    return np.sum((y - w[0] - X @ w[1:]) ** 2.0)


def lasso_loss__small_weights_free(X, y, w, lam):
    """Leaves weights under 1e-6 unpenalised; wrong for tiny weights on huge features."""
    sizes = np.abs(w[1:])
    return float((_sse(X, y, w) + lam * sizes[sizes > 1e-6].sum()) / len(y))


def lasso_loss__zero_lam_replaced(X, y, w, lam):
    """Falls back to 1 with `lam or 1`; wrong at lam = 0."""
    return float((_sse(X, y, w) + (lam or 1.0) * np.abs(w[1:]).sum()) / len(y))


def ridge_loss__intercept_subtracted(X, y, w, lam):
    """Squares all weights and subtracts the intercept's share; cancels for a huge intercept."""
    return float((_sse(X, y, w) + lam * (w @ w - w[0] ** 2)) / len(y))


def ridge_loss__intercept_removed_by_value(X, y, w, lam):
    """Leaves the intercept out by value, and with it any weight that equals it."""
    return float((_sse(X, y, w) + lam * np.sum(w[w != w[0]] ** 2)) / len(y))
