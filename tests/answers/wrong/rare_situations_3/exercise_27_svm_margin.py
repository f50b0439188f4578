"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def margin_width__single_weight_signed(w):
    """Wrong when there is one feature and its weight is negative."""
    if len(w) == 2:
        return float(2 / w[1])
    return float(2 / np.linalg.norm(w[1:]))


def margin_width__near_zero_is_infinite(w):
    """Wrong when the weights are below 1e-8."""
    if np.allclose(w[1:], 0):
        return float("inf")
    return float(2 / np.linalg.norm(w[1:]))


def signed_distances__snaps_to_plane(X, w):
    """Wrong when the weights are tiny, so that f is below 1e-8."""
    f, norm = _design(X) @ w, np.linalg.norm(w[1:])
    f[np.isclose(f, 0)] = 0
    return f / norm


def signed_distances__nearly_unit(X, w):
    """Wrong when the norm of the weights is within a thousandth of 1."""
    f, norm = _design(X) @ w, np.linalg.norm(w[1:])
    return f if abs(norm - 1) < 1e-3 else f / norm


def slack__three_cases(X, y, w):
    """Wrong when a row lies exactly on the hyperplane."""
    f = _design(X) @ w
    m = y * f
    return np.where((m < 0) | ((m > 0) & (m < 1)), 1 - m, 0.0)


def slack__smallest_is_negative(X, y, w):
    """Wrong when every label is +1."""
    y = np.where(y == y.min(), -1, 1)
    f = _design(X) @ w
    return np.maximum(0, 1 - y * f)


def support_vectors__never_empty(X, y, w, tol):
    """Wrong when no row qualifies."""
    m = y * (_design(X) @ w)
    rows = np.flatnonzero(m <= 1 + tol)
    return rows if len(rows) else np.array([m.argmin()])


def support_vectors__default_tolerance(X, y, w, tol):
    """Wrong when tol is 0 and a row lies just outside the margin."""
    tol = tol or 1e-3
    m = y * (_design(X) @ w)
    rows = np.flatnonzero(m <= 1 + tol)
    return rows


def soft_margin_objective__zero_weights_shortcut(X, y, w, C):
    """Wrong when the weights are all zero and the intercept is not."""
    if not w[1:].any():
        return float(C * len(y))
    slack = np.maximum(0, 1 - y * (_design(X) @ w))
    return float(w[1:] @ w[1:] / 2 + C * slack.sum())


def soft_margin_objective__ignores_small_slack(X, y, w, C):
    """Wrong when a slack is below 1e-6 and C is very large."""
    slack = np.maximum(0, 1 - y * (_design(X) @ w))
    return float(w[1:] @ w[1:] / 2 + C * slack[slack > 1e-6].sum())
