"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def stump_weight__arctanh_of_edge(error):
    """Wrong when the error is extremely small."""
    return np.arctanh(1 - 2 * error)


def stump_weight__coin_flip_band(error):
    """Wrong when the error is very near one half."""
    if math.isclose(error, 0.5, abs_tol=1e-5):
        return 0.0
    return 0.5 * np.log((1 - error) / error)


def reweight__in_log_space(weights, y, predicted):
    """Wrong when a row has the weight 0."""
    error = weights[y != predicted].sum()
    alpha = 0.5 * np.log((1 - error) / error)
    new = np.exp(np.array([math.log(weight) for weight in weights]) - alpha * y * predicted)
    return new / new.sum()


def reweight__guarded_error(weights, y, predicted):
    """Wrong when the wrong rows have a tiny total weight."""
    error = weights[y != predicted].sum()
    alpha = 0.5 * np.log((1 - error) / max(error, 1e-10))
    new = weights * np.exp(-alpha * y * predicted)
    return new / new.sum()


def best_stump__running_sum_over_ties(X, y, weights):
    """Wrong when a column repeats a value with different labels."""
    options = []
    for j, column in enumerate(X.T):
        order = np.argsort(column, kind="stable")
        errors = weights[y == -1].sum() + np.cumsum((weights * y)[order])
        for t, error in zip(column[order], errors):
            options += [(error, j, t, 1), (1 - error, j, t, -1)]
    return min(options, key=lambda option: (round(option[0], 12), option[1]))[1:]


def best_stump__skips_constant_columns(X, y, weights):
    """Wrong when every column is constant, as with a single row."""
    options = []
    for j, column in enumerate(X.T):
        if np.ptp(column) == 0:
            continue
        for t in np.unique(column):
            for sign in (1, -1):
                predicted = np.where(column > t, sign, -sign)
                options.append((weights[predicted != y].sum(), j, t, sign))
    return min(options)[1:]


def adaboost_predict__alphas_by_stump(stumps, alphas, X):
    """Wrong when the same stump is chosen twice."""
    strengths = dict(zip(stumps, alphas))
    total = sum(
        alpha * np.where(X[:, j] > t, sign, -sign) for (j, t, sign), alpha in strengths.items()
    )
    return np.where(total > 0, 1, -1)


def adaboost_predict__sign_inside_comparison(stumps, alphas, X):
    """Wrong when a value equals the threshold of a stump with the sign -1."""
    votes = np.array([np.where(sign * X[:, j] > sign * t, 1, -1) for j, t, sign in stumps])
    return np.where(alphas @ votes > 0, 1, -1)
