"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def margin_width__squared_norm(w):
    """Divides by the squared norm."""
    return float(2 / np.linalg.norm(w[1:]) ** 2)


def margin_width__with_intercept(w):
    """Includes the intercept in the norm."""
    return float(2 / np.linalg.norm(w))


def margin_width__epsilon(w):
    """Adds an epsilon to the norm."""
    return float(2 / (np.linalg.norm(w[1:]) + 1e-9))


def signed_distances__unsigned(X, w):
    """Drops the sign."""
    f = w[0] + X @ w[1:]
    return abs(f) / np.linalg.norm(w[1:])


def signed_distances__intercept_subtracted(X, w):
    """Subtracts the intercept."""
    f = -w[0] + X @ w[1:]
    return f / np.linalg.norm(w[1:])


def signed_distances__floored_norm(X, w):
    """Floors a tiny norm."""
    f = w[0] + X @ w[1:]
    return f / max(np.linalg.norm(w[1:]), 1e-8)


def slack__capped(X, y, w):
    """Caps the slack at 1."""
    m = y * (w[0] + X @ w[1:])
    return np.clip(1 - m, 0, 1)


def slack__missing_brackets(X, y, w):
    """Multiplies only the intercept by the label."""
    m = y * w[0] + X @ w[1:]
    return np.maximum(0, 1 - m)


def slack__on_plane_zero(X, y, w):
    """Misses rows exactly on the hyperplane."""
    m = y * (w[0] + X @ w[1:])
    return np.where((m < 0) | ((m > 0) & (m < 1)), 1 - m, 0)


def support_vectors__absolute(X, y, w, tol):
    """Misses rows far on the wrong side."""
    m = y * (w[0] + X @ w[1:])
    return np.flatnonzero(abs(m) <= 1 + tol)


def support_vectors__edge_only(X, y, w, tol):
    """Keeps only rows on the edge."""
    m = y * (w[0] + X @ w[1:])
    return np.flatnonzero(abs(m - 1) <= tol)


def support_vectors__zero_tol_default(X, y, w, tol):
    """Replaces a tol of 0 with 0.001."""
    m = y * (w[0] + X @ w[1:])
    return np.flatnonzero(m <= 1 + (tol or 1e-3))


def soft_margin_objective__unsquared_norm(X, y, w, C):
    """Does not square the norm."""
    s = np.maximum(0, 1 - y * (w[0] + X @ w[1:]))
    return float(0.5 * np.linalg.norm(w[1:]) + C * s.sum())


def soft_margin_objective__mean_slack(X, y, w, C):
    """Averages the slacks."""
    s = np.maximum(0, 1 - y * (w[0] + X @ w[1:]))
    return float(0.5 * np.sum(w[1:] ** 2) + C * s.mean())


def soft_margin_objective__zero_weights_guard(X, y, w, C):
    """Returns 0 when all slopes are zero."""
    s = np.maximum(0, 1 - y * (w[0] + X @ w[1:]))
    return 0.0 if not w[1:].any() else float(0.5 * np.sum(w[1:] ** 2) + C * s.sum())
