"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _f(X, w):
    return w[0] + X @ w[1:]


def margin_width__epsilon_under_root(w):
    """Adds 1e-12 under the root; shows for weights smaller than about 1e-3."""
    return 2 / np.sqrt(np.sum(w[1:] ** 2.0) + 1e-12)


def margin_width__intercept_removed_by_value(w):
    """Filters the intercept out by value, which also drops a weight equal to it."""
    return 2 / np.linalg.norm(w[w != w[0]])


def signed_distances__normalises_argument(X, w):
    """Divides w by the norm in place, so a float argument is changed."""
    w = np.asarray(w, dtype=float)
    w /= np.linalg.norm(w[1:])
    return _f(X, w)


def signed_distances__guesses_bias_column(X, w):
    """Takes an all-ones first feature for the bias column, and then drops the intercept."""
    values = X @ w[1:] if np.all(X[:, 0] == 1) else _f(X, w)
    return values / np.linalg.norm(w[1:])


def slack__sign_of_prediction(X, y, w):
    """Handles right and wrong sides by sign and forgets rows exactly on the hyperplane."""
    margins = y * _f(X, w)
    result = np.zeros(len(y))
    inside = (margins > 0) & (margins < 1)
    result[inside] = 1 - margins[inside]
    result[margins < 0] = 1 + np.abs(margins[margins < 0])
    return result


def slack__recodes_labels(X, y, w):
    """Recodes the largest label as +1; wrong when every row is of class -1."""
    return np.maximum(0, 1 - np.where(y == y.max(), 1, -1) * _f(X, w))


def support_vectors__zero_tol_means_default(X, y, w, tol):
    """Uses tol or 1e-3, so with tol 0 rows just outside the margin are included."""
    return np.flatnonzero(y * _f(X, w) <= 1 + (tol or 1e-3))


def support_vectors__squeezed_indices(X, y, w, tol):
    """Squeezes argwhere, so exactly one support vector gives a scalar, not a sequence."""
    return np.argwhere(y * _f(X, w) <= 1 + tol).squeeze()


def soft_margin_objective__mean_of_violators(X, y, w, C):
    """Multiplies the violators' mean by their number, which is NaN when there are none."""
    gaps = 1 - y * _f(X, w)
    gaps = gaps[gaps > 0]
    return 0.5 * np.sum(w[1:] ** 2.0) + C * gaps.mean() * len(gaps)


def soft_margin_objective__small_slack_ignored(X, y, w, C):
    """Treats slack under 1e-3 as solver noise; shows for rows barely inside the margin."""
    gaps = 1 - y * _f(X, w)
    return 0.5 * np.sum(w[1:] ** 2.0) + C * gaps[gaps > 1e-3].sum()
