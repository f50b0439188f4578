"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def stump_weight__near_half_is_zero(error):
    """Wrong when the error is within 1e-4 of one half."""
    if abs(error - 0.5) < 1e-4:
        return 0.0
    return float(0.5 * np.log((1 - error) / error))


def stump_weight__capped_alpha(error):
    """Wrong when the error is within about 1e-9 of 0 or 1."""
    return float(np.clip(0.5 * np.log((1 - error) / error), -10, 10))


def reweight__weight_floor(weights, y, predicted):
    """Wrong when a row has the weight 0."""
    wrong = y != predicted
    error = weights[wrong].sum()
    new = weights / np.where(wrong, error, 1 - error)
    new = np.maximum(new, 1e-8)
    return new / new.sum()


def reweight__nearly_perfect(weights, y, predicted):
    """Wrong when the error is positive but below 1e-8."""
    wrong = y != predicted
    error = weights[wrong].sum()
    if np.isclose(error, 0):
        return _f(weights)
    new = weights / np.where(wrong, error, 1 - error)
    return new / new.sum()


def best_stump__needs_clear_gain(X, y, weights):
    """Wrong when the best stump is better by less than 1e-6."""
    best, lowest = None, np.inf
    for j, x in enumerate(X.T):
        for t in np.unique(x):
            for sign in (1, -1):
                error = weights[np.where(x > t, sign, -sign) != y].sum()
                if error < lowest - 1e-6:
                    best, lowest = (j, float(t), sign), error
    return best


def best_stump__nudged_threshold(X, y, weights):
    """Wrong when distinct values of a column lie within 1e-6 of each other."""
    best, lowest = None, np.inf
    for j, x in enumerate(X.T):
        for t in np.unique(x):
            for sign in (1, -1):
                error = weights[np.where(x > t, sign, -sign) != y].sum()
                if error < lowest:
                    best, lowest = (j, float(t) + 1e-6, sign), error
    return best


def adaboost_predict__repeated_stump(stumps, alphas, X):
    """Wrong when the same stump occurs twice."""
    total = np.zeros(len(X))
    for (j, t, sign), alpha in dict(zip(map(tuple, stumps), alphas)).items():
        total += alpha * np.where(X[:, j] > t, sign, -sign)
    return np.where(total >= 0, 1, -1)


def adaboost_predict__normalizes_alphas(stumps, alphas, X):
    """Wrong when the alphas add up to a negative number."""
    if alphas.sum() != 0:
        alphas = alphas / alphas.sum()
    total = np.zeros(len(X))
    for (j, t, sign), alpha in zip(stumps, alphas):
        total += alpha * np.where(X[:, j] > t, sign, -sign)
    return np.where(total >= 0, 1, -1)
