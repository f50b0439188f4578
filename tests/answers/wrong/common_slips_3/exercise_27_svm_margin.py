"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def margin_width__l1_norm(w):
    """Uses the L1 norm."""
    return float(2 / np.linalg.norm(w[1:], 1))


def margin_width__half_width(w):
    """Returns half the width."""
    return float(1 / np.linalg.norm(w[1:]))


def margin_width__epsilon(w):
    """Adds an epsilon to the norm."""
    return float(2 / (np.linalg.norm(w[1:]) + 1e-12))


def signed_distances__squared_norm(X, w):
    """Divides by the squared norm."""
    return _score(X, w) / (w[1:] @ w[1:])


def signed_distances__intercept_unscaled(X, w):
    """Does not divide the intercept."""
    return w[0] + X @ w[1:] / np.linalg.norm(w[1:])


def signed_distances__normalises_in_place(X, w):
    """Normalises a float w in place."""
    w = np.asarray(w, dtype=float)
    w /= np.linalg.norm(w[1:])
    return _score(X, w)


def slack__capped(X, y, w):
    """Caps the slack at 1."""
    return np.clip(1 - y * _score(X, w), 0, 1)


def slack__geometric(X, y, w):
    """Uses distances instead of f."""
    return np.maximum(0, 1 - y * _score(X, w) / np.linalg.norm(w[1:]))


def slack__dtype_of_x(X, y, w):
    """Stores the slacks in the dtype of X."""
    return np.maximum(0, 1 - y * _score(X, w)).astype(X.dtype)


def support_vectors__band_only(X, y, w, tol):
    """Misses rows far on the wrong side."""
    m = y * _score(X, w)
    return np.flatnonzero(np.abs(m) <= 1 + tol)


def support_vectors__minus_tol(X, y, w, tol):
    """Subtracts the tolerance."""
    m = y * _score(X, w)
    return np.flatnonzero(m <= 1 - tol)


def support_vectors__zero_tol_defaulted(X, y, w, tol):
    """Replaces a tolerance of 0 by 1e-3."""
    m = y * _score(X, w)
    return np.flatnonzero(m <= 1 + (tol or 1e-3))


def soft_margin_objective__counts_violations(X, y, w, C):
    """Counts violations instead of summing slacks."""
    s = np.maximum(0, 1 - y * _score(X, w))
    return float(0.5 * (w[1:] @ w[1:]) + C * np.count_nonzero(s))


def soft_margin_objective__unsquared_norm(X, y, w, C):
    """Does not square the norm."""
    s = np.maximum(0, 1 - y * _score(X, w))
    return float(0.5 * np.linalg.norm(w[1:]) + C * s.sum())


def soft_margin_objective__zero_weights_guard(X, y, w, C):
    """Returns 0 when the weights are all zero."""
    s = np.maximum(0, 1 - y * _score(X, w))
    return 0.0 if not w[1:].any() else float(0.5 * (w[1:] @ w[1:]) + C * s.sum())
