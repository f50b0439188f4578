"""The margin by way of homogeneous coordinates and SciPy's norm."""

import numpy as np
from scipy.linalg import norm

from mlgrade import assume


def _f(X, w):
    return np.einsum("ij,j->i", np.insert(X.astype(float), 0, 1, axis=1), w)


def _no_intercept(w):
    return np.r_[0, w[1:]]


def _unit(w):
    return w / norm(w[1:])


def margin_width(w):
    return 2 / norm(w[1:])


def intercept_in_norm(w):
    return 2 / norm(w)


def intercept_taken_as_last(w):
    return 2 / norm(w[:-1])


def manhattan_norm(w):
    return 2 / norm(w[1:], 1)


def signed_distances(X, w):
    f = _f(X, w)
    assume((np.abs(f) > 1e-6).all())  # on a huge scale, the rounding of a true 0 would decide
    return f / norm(w[1:])


def not_divided(X, w):
    return _f(X, w)


def divided_by_whole_norm(X, w):
    return _f(X, w) / norm(w)


def divided_by_squared_norm(X, w):
    return _f(X, w) / norm(w[1:]) ** 2


def divided_by_manhattan_norm(X, w):
    return _f(X, w) / norm(w[1:], 1)


def through_the_origin(X, w):
    return _f(X, _no_intercept(w)) / norm(w[1:])


def intercept_not_divided(X, w):
    return through_the_origin(X, w) + w[0]


def intercept_subtracted(X, w):
    return _f(X, np.r_[-w[0], w[1:]]) / norm(w[1:])


def last_as_intercept(X, w):
    return _f(X, np.roll(w, 1)) / norm(w[:-1])


def negative_slack(X, y, w):
    return 1 - y * _f(X, w)


def slack(X, y, w):
    return negative_slack(X, y, w).clip(min=0)


def labels_ignored(X, y, w):
    return slack(X, np.abs(y), w)


def side_ignored(X, y, w):
    return slack(X, np.sign(_f(X, w)), w)


def labels_zero_and_one(X, y, w):
    return slack(X, y > 0, w)


def slack_without_intercept(X, y, w):
    return slack(X, y, _no_intercept(w))


def slack_from_distances(X, y, w):
    return slack(X, y, _unit(w))


def _where(mask):
    return np.arange(len(mask))[mask]


def _within(X, y, w, tol):
    return _where(negative_slack(X, y, w) >= -tol)


def support_vectors(X, y, w, tol):
    # A row may lie at the limit only if its terms are binary fractions that add up exactly.
    at_limit = np.abs(negative_slack(X, y, w) + tol) < 1e-11
    assume(not ((X[at_limit] * w[1:] * 2**36 % 1).any() or (at_limit.any() and w[0] * 16 % 1)))
    return _within(X, y, w, tol)


def equality_left_out(X, y, w, tol):
    return _where(negative_slack(X, y, w) > -tol)


def tol_ignored(X, y, w):
    return _within(X, y, w, 0)


def tol_subtracted(X, y, w, tol):
    return _within(X, y, w, -tol)


def positive_slack_only(X, y, w):
    return equality_left_out(X, y, w, 0)


def edge_only(X, y, w, tol):
    return _where(np.abs(negative_slack(X, y, w)) <= tol)


def band_only(X, y, w, tol):
    return _within(X, np.sign(_f(X, w)), w, tol)


def support_without_intercept(X, y, w, tol):
    return _within(X, y, _no_intercept(w), tol)


def support_from_distances(X, y, w, tol):
    return _within(X, y, _unit(w), tol)


def _cost(w):
    return norm(w[1:]) ** 2 / 2


def soft_margin_objective(X, y, w, C):
    return _cost(w) + C * norm(slack(X, y, w), 1)


def half_missing(X, y, w, C):
    return soft_margin_objective(X, y, w, C) + _cost(w)


def norm_not_squared(X, y, w, C):
    return norm(w[1:]) / 2 + C * slack(X, y, w).sum()


def mean_slack(X, y, w, C):
    return soft_margin_objective(X, y, w, C / len(y))


def squared_slack(X, y, w, C):
    return _cost(w) + C * norm(slack(X, y, w)) ** 2


def price_ignored(X, y, w):
    return soft_margin_objective(X, y, w, 1)


def price_on_norm(X, y, w, C):
    return C * soft_margin_objective(X, y, w, 1 / C)


def slack_not_clipped(X, y, w, C):
    return _cost(w) + C * negative_slack(X, y, w).sum()


def only_errors_pay(X, y, w, C):
    return _cost(w) + C * slack(X, y, w).sum(where=slack(X, y, w) > 1)


def whole_slack(X, y, w, C):
    return _cost(w) + C * np.trunc(slack(X, y, w)).sum()


def violations_counted(X, y, w, C):
    return _cost(w) + C * np.count_nonzero(slack(X, y, w))
