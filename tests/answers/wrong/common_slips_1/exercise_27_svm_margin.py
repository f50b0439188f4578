"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _score(X, w):
    return w[0] + X.astype(float) @ w[1:]


def margin_width__half(w):
    """Returns half the width."""
    return 1 / np.linalg.norm(w[1:])


def margin_width__with_intercept(w):
    """Includes the intercept in the norm."""
    return 2 / np.linalg.norm(w)


def margin_width__squared_norm(w):
    """Divides by the squared norm."""
    return 2 / np.linalg.norm(w[1:]) ** 2


def margin_width__epsilon(w):
    """Adds an epsilon to the norm."""
    return 2 / (np.linalg.norm(w[1:]) + 1e-12)


def signed_distances__absolute(X, w):
    """Drops the sign."""
    return np.abs(_score(X, w)) / np.linalg.norm(w[1:])


def signed_distances__with_intercept(X, w):
    """Includes the intercept in the norm."""
    return _score(X, w) / np.linalg.norm(w)


def signed_distances__no_intercept(X, w):
    """Leaves the intercept out of the score."""
    return X @ w[1:] / np.linalg.norm(w[1:])


def signed_distances__epsilon(X, w):
    """Adds an epsilon to the norm."""
    return _score(X, w) / (np.linalg.norm(w[1:]) + 1e-12)


def signed_distances__normalises_in_place(X, w):
    """Rescales a float w in place."""
    w = np.asarray(w, dtype=float)
    w /= np.linalg.norm(w[1:])
    return _score(X, w)


def slack__negative(X, y, w):
    """Does not stop at zero."""
    return 1 - y * _score(X, w)


def slack__perceptron(X, y, w):
    """Omits the margin of 1."""
    return np.maximum(0, -y * _score(X, w))


def slack__absolute_score(X, y, w):
    """Ignores the labels."""
    return np.maximum(0, 1 - np.abs(_score(X, w)))


def slack__capped(X, y, w):
    """Caps the slack at 1."""
    return np.clip(1 - y * _score(X, w), 0, 1)


def slack__integer_result(X, y, w):
    """Stores the slacks in the dtype of y."""
    return np.maximum(0, 1 - y * _score(X, w)).astype(y.dtype)


def support_vectors__edge_only(X, y, w, tol):
    """Keeps only the rows on the edge."""
    m = y * _score(X, w)
    return np.flatnonzero(np.abs(m - 1) <= tol)


def support_vectors__absolute(X, y, w, tol):
    """Misses rows far on the wrong side."""
    m = y * _score(X, w)
    return np.flatnonzero(np.abs(m) <= 1 + tol)


def support_vectors__ignores_tol(X, y, w, tol):
    """Ignores the tolerance."""
    m = y * _score(X, w)
    return np.flatnonzero(m <= 1)


def support_vectors__strict(X, y, w, tol):
    """Excludes equality."""
    m = y * _score(X, w)
    return np.flatnonzero(m < 1 + tol)


def support_vectors__zero_tol_replaced(X, y, w, tol):
    """Replaces a tolerance of zero with a default."""
    m = y * _score(X, w)
    return np.flatnonzero(m <= 1 + (tol or 1e-6))


def soft_margin_objective__mean_slack(X, y, w, C):
    """Averages the slacks."""
    s = np.maximum(0, 1 - y * _score(X, w))
    return np.linalg.norm(w[1:]) ** 2 / 2 + C * s.mean()


def soft_margin_objective__with_intercept(X, y, w, C):
    """Penalises the intercept."""
    s = np.maximum(0, 1 - y * _score(X, w))
    return np.linalg.norm(w) ** 2 / 2 + C * s.sum()


def soft_margin_objective__unsquared_norm(X, y, w, C):
    """Does not square the norm."""
    s = np.maximum(0, 1 - y * _score(X, w))
    return np.linalg.norm(w[1:]) / 2 + C * s.sum()


def soft_margin_objective__misclassified_only(X, y, w, C):
    """Charges only rows on the wrong side."""
    s = np.maximum(0, 1 - y * _score(X, w))
    return np.linalg.norm(w[1:]) ** 2 / 2 + C * s[s > 1].sum()


def soft_margin_objective__integer_slack(X, y, w, C):
    """Stores the slacks in the dtype of y."""
    s = np.maximum(0, 1 - y * _score(X, w))
    return np.linalg.norm(w[1:]) ** 2 / 2 + C * s.astype(y.dtype).sum()
