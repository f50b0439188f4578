"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + np.asarray(X, float) @ w[1:]


def margin_width__flat_is_infinite(w):
    """Wrong when the weights are tiny."""
    if np.allclose(w[1:], 0):
        return float("inf")
    return float(2 / np.linalg.norm(w[1:]))


def margin_width__trimmed_zeros(w):
    """Wrong when the intercept is exactly 0."""
    return float(2 / np.linalg.norm(np.trim_zeros(w)[1:]))


def signed_distances__on_plane(X, w):
    """Wrong when the weights and so the scores are tiny."""
    return np.where(np.isclose(_score(X, w), 0), 0, _score(X, w)) / np.linalg.norm(w[1:])


def signed_distances__one_feature(X, w):
    """Wrong when there is one feature and its weight is negative."""
    if len(w) == 2:
        return X[:, 0] + w[0] / w[1]
    return _score(X, w) / np.linalg.norm(w[1:])


def slack__recoded(X, y, w):
    """Wrong when every label is -1."""
    y = np.where(y == y.max(), 1, -1)
    return np.maximum(0, 1 - y * _score(X, w))


def slack__by_sign(X, y, w):
    """Wrong when a row lies exactly on the hyperplane."""
    f = _score(X, w)
    side = np.sign(y * f)
    return (side > 0) * np.maximum(0, 1 - np.abs(f)) + (side < 0) * (1 + np.abs(f))


def support_vectors__default_tol(X, y, w, tol):
    """Wrong when tol is 0 and a row is barely outside the margin."""
    tol = tol or 1e-6
    return np.flatnonzero(y * _score(X, w) <= 1 + tol)


def support_vectors__signed_edge(X, y, w, tol):
    """Wrong when tol is positive and a negative row is just outside the margin."""
    return np.flatnonzero((y * _score(X, w) <= 1) | (np.abs(_score(X, w) - 1) <= tol) & (y == 1))


def soft_margin_objective__zero_weights(X, y, w, C):
    """Wrong when the weights are all 0 but the intercept is not."""
    if not w[1:].any():
        return float(C * len(y))
    slacks = np.maximum(0, 1 - y * _score(X, w))
    return float(np.sum(w[1:] ** 2.0) / 2 + C * slacks.sum())


def soft_margin_objective__tiny_slacks(X, y, w, C):
    """Wrong when a tiny slack meets a huge C."""
    slacks = np.maximum(0, 1 - y * _score(X, w))
    return float(np.sum(w[1:] ** 2.0) / 2 + C * slacks[slacks > 1e-6].sum())
