"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _score(X, w):
    return w[0] + _f(X) @ w[1:]


def margin_width__degenerate(w):
    """Wrong when all weights are below 1e-8."""
    if np.allclose(w[1:], 0):
        return math.inf
    return 2 / np.linalg.norm(w[1:])


def margin_width__one_feature(w):
    """Wrong when there is one feature and its weight is negative."""
    if len(w) == 2:
        return 2 / w[1]
    return 2 / np.linalg.norm(w[1:])


def signed_distances__on_the_plane(X, w):
    """Wrong when the weights are tiny, so that scores look like 0."""
    f = _score(X, w)
    f[np.abs(f) < 1e-9] = 0
    return f / np.linalg.norm(w[1:])


def signed_distances__nearly_unit(X, w):
    """Wrong when the norm is within a thousandth of 1 but not 1."""
    norm = np.linalg.norm(w[1:])
    return _score(X, w) / (1 if abs(norm - 1) < 1e-3 else norm)


def slack__edge_tolerance(X, y, w):
    """Wrong when a row is barely inside the margin."""
    m = y * _score(X, w)
    return np.where((m > 1) | np.isclose(m, 1), 0, 1 - m)


def slack__recoded_labels(X, y, w):
    """Wrong when every label is -1."""
    y = np.where(y == y.max(), 1, -1)
    m = y * _score(X, w)
    return np.maximum(0, 1 - m)


def support_vectors__default_tol(X, y, w, tol):
    """Wrong when tol is 0 and a row is barely outside the margin."""
    tol = tol or 1e-6
    m = y * _score(X, w)
    return np.flatnonzero(m <= 1 + tol)


def support_vectors__via_distances(X, y, w, tol):
    """Wrong when all feature weights are 0."""
    norm = np.linalg.norm(w[1:])
    return np.flatnonzero(y * _score(X, w) / norm <= (1 + tol) / norm)


def soft_margin_objective__separated(X, y, w, C):
    """Wrong when all rows are classified rightly but some lie inside the margin."""
    f = _score(X, w)
    if np.all(y * f > 0):
        return 0.5 * np.sum(w[1:] ** 2)
    return 0.5 * np.sum(w[1:] ** 2) + C * np.maximum(0, 1 - y * f).sum()


def soft_margin_objective__flat_model(X, y, w, C):
    """Wrong when the feature weights are 0 and the intercept is not."""
    if not w[1:].any():
        return C * len(y)
    f = _score(X, w)
    return 0.5 * np.sum(w[1:] ** 2) + C * np.maximum(0, 1 - y * f).sum()
