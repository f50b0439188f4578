"""Model-written answers that are wrong only in a rare situation."""

import functools

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def margin_width__removes_intercept_late(w):
    """Wrong when the intercept dwarfs the weights: it is added, then removed."""
    return 2 / np.sqrt(w @ w - w[0] ** 2)


def margin_width__single_weight(w):
    """Wrong when there is one feature and its weight is negative."""
    return 2 / functools.reduce(np.hypot, w[1:])


def signed_distances__padded_norm(X, w):
    """Wrong when the weights are tiny."""
    return _score(X, w) / (np.linalg.norm(w[1:]) + 1e-12)


def signed_distances__point_on_plane(X, w):
    """Wrong when the first feature has the weight 0."""
    point = np.zeros(X.shape[1])
    point[0] = -w[0] / w[1]
    return (X - point) @ w[1:] / np.linalg.norm(w[1:])


def slack__by_side(X, y, w):
    """Wrong when a row lies exactly on the hyperplane."""
    f = _score(X, w)
    right, wrong = y * f > 0, y * f < 0
    return right * np.maximum(0, 1 - np.abs(f)) + wrong * (1 + np.abs(f))


def slack__recodes_labels(X, y, w):
    """Wrong when all labels are +1."""
    y = np.where(y == y.min(), -1, 1)
    return np.maximum(0, 1 - y * _score(X, w))


def support_vectors__squeezed_argwhere(X, y, w, tol):
    """Wrong when exactly one row qualifies."""
    return np.argwhere(y * _score(X, w) <= 1 + tol).squeeze()


def support_vectors__default_tolerance(X, y, w, tol):
    """Wrong when tol is 0 and a row lies just outside the margin."""
    tol = tol or 1e-3
    return np.flatnonzero(y * _score(X, w) <= 1 + tol)


def soft_margin_objective__via_distances(X, y, w, C):
    """Wrong when all weights but the intercept are 0."""
    norm = np.linalg.norm(w[1:])
    distances = y * _score(X, w) / norm
    return 0.5 * norm**2 + C * norm * np.maximum(0, 1 / norm - distances).sum()


def soft_margin_objective__mean_times_count(X, y, w, C):
    """Wrong when no row has any slack."""
    slacks = np.maximum(0, 1 - y * _score(X, w))
    return 0.5 * w[1:] @ w[1:] + C * slacks[slacks > 0].mean() * np.count_nonzero(slacks)
