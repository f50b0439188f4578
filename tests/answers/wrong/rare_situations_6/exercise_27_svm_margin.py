"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _scores(X, w):
    return w[0] + X @ w[1:]


def margin_width__norm_minus_intercept(w):
    """Wrong when the intercept dwarfs the other weights."""
    return 2 / np.sqrt(w @ w - w[0] ** 2)


def margin_width__infinite_for_small_norm(w):
    """Wrong when the weights are tiny."""
    norm = np.linalg.norm(w[1:])
    return np.inf if np.isclose(norm, 0) else 2 / norm


def signed_distances__anchor_on_first_axis(X, w):
    """Wrong when the first feature's weight is 0."""
    anchor = np.zeros(X.shape[1])
    anchor[0] = -w[0] / w[1]
    return (X - anchor) @ w[1:] / np.linalg.norm(w[1:])


def signed_distances__sign_by_division(X, w):
    """Wrong when a row lies exactly on the hyperplane."""
    f = _scores(X, w)
    return f / np.abs(f) * np.sqrt(f**2 / (w[1:] @ w[1:]))


def slack__three_regions(X, y, w):
    """Wrong when a row lies exactly on the hyperplane."""
    margins = y * _scores(X, w)
    inside, wrong = (margins > 0) & (margins < 1), margins < 0
    return np.where(inside | wrong, 1 - margins, 0.0)


def slack__recodes_labels(X, y, w):
    """Wrong when every label is +1."""
    signs = np.where(y == y.min(), -1, 1)
    return np.maximum(0, 1 - signs * _scores(X, w))


def support_vectors__squeezed_argwhere(X, y, w, tol):
    """Wrong when exactly one row qualifies."""
    return np.argwhere(y * _scores(X, w) <= 1 + tol).squeeze()


def support_vectors__never_empty(X, y, w, tol):
    """Wrong when no row qualifies."""
    margins = y * _scores(X, w)
    return np.flatnonzero(margins <= max(1 + tol, margins.min()))


def soft_margin_objective__through_distances(X, y, w, C):
    """Wrong when the weights after the intercept are all 0."""
    norm = np.linalg.norm(w[1:])
    distances = _scores(X, w) / norm
    slacks = np.maximum(0, 1 - y * distances * norm)
    return 0.5 * w[1:] @ w[1:] + C * slacks.sum()


def soft_margin_objective__separated_has_no_slack(X, y, w, C):
    """Wrong when all rows are on the right side but some lie inside the margin."""
    if np.all(y * _scores(X, w) > 0):
        return 0.5 * w[1:] @ w[1:]
    slacks = np.maximum(0, 1 - y * _scores(X, w))
    return 0.5 * w[1:] @ w[1:] + C * slacks.sum()
