"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def margin_width__includes_intercept(w):
    """Includes the intercept."""
    return float(2 / np.linalg.norm(w))


def margin_width__returns_half_width(w):
    """Returns half the width."""
    return float(1 / np.linalg.norm(w[1:]))


def margin_width__adds_epsilon_to_norm(w):
    """Adds an epsilon to the norm."""
    return float(2 / (np.linalg.norm(w[1:]) + 1e-12))


def signed_distances__loses_sign(X, w):
    """Loses the sign."""
    return np.abs(w[0] + X @ w[1:]) / np.linalg.norm(w[1:])


def signed_distances__divides_by_squared_norm(X, w):
    """Divides by the squared norm."""
    return (w[0] + X @ w[1:]) / np.linalg.norm(w[1:]) ** 2


def signed_distances__normalises_weights_of_caller(X, w):
    """Normalises the weights of the caller."""
    w = np.asarray(w, dtype=float)
    w /= np.linalg.norm(w[1:])
    return w[0] + X @ w[1:]


def slack__uses_perceptron_loss(X, y, w):
    """Uses the perceptron loss."""
    f = w[0] + X @ w[1:]
    return np.maximum(0, -y * f)


def slack__caps_slack_at_one(X, y, w):
    """Caps the slack at one."""
    f = w[0] + X @ w[1:]
    return np.clip(1 - y * f, 0, 1)


def slack__stores_slacks_in_dtype_of_y(X, y, w):
    """Stores slacks in the dtype of y."""
    f = w[0] + X @ w[1:]
    return np.maximum(0, 1 - y * f).astype(y.dtype)


def support_vectors__keeps_only_rows_on_edge(X, y, w, tol):
    """Keeps only rows on the edge."""
    m = y * (w[0] + X @ w[1:])
    return np.flatnonzero(np.abs(m - 1) <= tol)


def support_vectors__uses_absolute_score(X, y, w, tol):
    """Uses the absolute score."""
    m = np.abs(w[0] + X @ w[1:])
    return np.flatnonzero(m <= 1 + tol)


def support_vectors__replaces_zero_tolerance_by_default(X, y, w, tol):
    """Replaces a zero tolerance by a default."""
    m = y * (w[0] + X @ w[1:])
    return np.flatnonzero(m <= 1 + (tol or 1e-3))


def soft_margin_objective__averages_slacks(X, y, w, C):
    """Averages the slacks."""
    s = np.maximum(0, 1 - y * (w[0] + X @ w[1:]))
    return float(0.5 * np.sum(w[1:] ** 2) + C * s.mean())


def soft_margin_objective__does_not_square_norm(X, y, w, C):
    """Does not square the norm."""
    s = np.maximum(0, 1 - y * (w[0] + X @ w[1:]))
    return float(0.5 * np.linalg.norm(w[1:]) + C * s.sum())


def soft_margin_objective__returns_zero_for_zero_weights(X, y, w, C):
    """Returns zero for zero weights."""
    s = np.maximum(0, 1 - y * (w[0] + X @ w[1:]))
    if not w[1:].any():
        return 0.0
    return float(0.5 * np.sum(w[1:] ** 2) + C * s.sum())
