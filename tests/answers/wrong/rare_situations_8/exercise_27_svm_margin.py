"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def margin_width__guarded_norm(w):
    """Wrong when the weights are tiny."""
    return 2 / (np.linalg.norm(w[1:]) + 1e-12)


def margin_width__trimmed(w):
    """Wrong when the intercept is exactly 0."""
    return 2 / np.linalg.norm(np.trim_zeros(w)[1:])


def signed_distances__divides_in_place(X, w):
    """Wrong when both X and w hold integers."""
    scores = X @ w[1:] + w[0]
    scores /= np.linalg.norm(w[1:])
    return scores


def signed_distances__point_on_plane(X, w):
    """Wrong when the first feature has the weight 0."""
    point = np.zeros(X.shape[1])
    point[0] = -w[0] / w[1]
    return (X - point) @ w[1:] / np.linalg.norm(w[1:])


def slack__recoded_labels(X, y, w):
    """Wrong when all labels are -1."""
    y = np.where(y == y.max(), 1, -1)
    f = w[0] + X @ w[1:]
    return np.maximum(0, 1 - y * f)


def slack__by_sides(X, y, w):
    """Wrong when a row lies exactly on the hyperplane."""
    f = w[0] + X @ w[1:]
    wrong = y * f < 0
    inside = (y * f > 0) & (np.abs(f) < 1)
    return wrong * (1 + np.abs(f)) + inside * (1 - np.abs(f))


def support_vectors__squeezed(X, y, w, tol):
    """Wrong when exactly one row qualifies."""
    margins = y * (w[0] + X @ w[1:])
    return np.argwhere(margins <= 1 + tol).squeeze()


def support_vectors__isclose_edge(X, y, w, tol):
    """Wrong when a row lies a few millionths beyond the allowed edge."""
    margins = y * (w[0] + X @ w[1:])
    return np.flatnonzero((margins < 1) | np.isclose(margins, 1, atol=tol))


def soft_margin_objective__by_distances(X, y, w, C):
    """Wrong when all feature weights are 0."""
    norm = np.linalg.norm(w[1:])
    distances = y * (w[0] + X @ w[1:]) / norm
    return norm**2 / 2 + C * norm * np.maximum(0, 1 / norm - distances).sum()


def soft_margin_objective__separated_shortcut(X, y, w, C):
    """Wrong when every row is on its own side, but some are inside the margin."""
    slacks = np.maximum(0, 1 - y * (w[0] + X @ w[1:]))
    if np.all(slacks < 1):
        return w[1:] @ w[1:] / 2
    return w[1:] @ w[1:] / 2 + C * slacks.sum()
