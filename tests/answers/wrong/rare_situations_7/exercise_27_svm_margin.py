"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def margin_width__trim_zero_weights(w):
    """Wrong when the intercept is exactly 0."""
    w = w[w != 0]
    return float(2 / np.linalg.norm(w[1:]))


def margin_width__sum_as_zero_test(w):
    """Wrong when the weights add up to 0."""
    if w[1:].sum() == 0:  # no hyperplane
        return np.inf
    return float(2 / np.linalg.norm(w[1:]))


def signed_distances__floored_norm(X, w):
    """Wrong when the weights are tiny."""
    return _score(X, w) / max(np.linalg.norm(w[1:]), 1e-9)


def signed_distances__normalise_in_place(X, w):
    """Wrong when w holds integers."""
    unit = w.copy()
    unit /= np.linalg.norm(w[1:])
    return _score(X, unit)


def slack__cases_by_side(X, y, w):
    """Wrong when a row lies exactly on the hyperplane."""
    m = y * _score(X, w)
    return np.where(m < 0, 1 + np.abs(m), 0) + np.where((m > 0) & (m < 1), 1 - m, 0)


def slack__recode_labels(X, y, w):
    """Wrong when every label is -1."""
    y = np.where(y == y.max(), 1, -1)
    return np.maximum(0, 1 - y * _score(X, w))


def support_vectors__squeezed_indices(X, y, w, tol):
    """Wrong when exactly one row qualifies."""
    return np.argwhere(y * _score(X, w) <= 1 + tol).squeeze()


def support_vectors__default_tolerance(X, y, w, tol):
    """Wrong when tol is 0 and a row lies just outside the margin."""
    tol = tol or 1e-4
    return np.flatnonzero(y * _score(X, w) <= 1 + tol)


def soft_margin_objective__zero_weights_shortcut(X, y, w, C):
    """Wrong when the weights are all 0 but the intercept is not."""
    if not w[1:].any():
        return C * len(y)
    slacks = np.maximum(0, 1 - y * _score(X, w))
    return float(0.5 * w[1:] @ w[1:] + C * slacks.sum())


def soft_margin_objective__count_times_mean(X, y, w, C):
    """Wrong when no row has any slack."""
    slacks = np.maximum(0, 1 - y * _score(X, w))
    return float(0.5 * w[1:] @ w[1:] + C * np.count_nonzero(slacks) * slacks[slacks > 0].mean())
