"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def stump_weight__eps_floor(error):
    """Wrong when the error is so tiny that it is lifted to machine epsilon."""
    error = max(error, np.finfo(float).eps)
    return float(np.log((1 - error) / error) / 2)


def stump_weight__coin_flip(error):
    """Wrong when the error is within 5e-6 of one half."""
    if np.isclose(error, 0.5):
        return 0.0
    return float(np.log((1 - error) / error) / 2)


def reweight__perfect_guard(weights, y, predicted):
    """Wrong when the error is tiny."""
    wrong = y != predicted
    error = weights[wrong].sum()
    if error < 1e-10:
        return weights.copy()
    new = weights / np.where(wrong, 2 * error, 2 * weights[~wrong].sum())
    return new


def reweight__weight_floor(weights, y, predicted):
    """Wrong when a row's weight is 0."""
    wrong = y != predicted
    error = weights[wrong].sum()
    new = weights / np.where(wrong, 2 * error, 2 * weights[~wrong].sum())
    new = np.maximum(new, 1e-8)
    return new / new.sum()


def best_stump__good_enough(X, y, weights):
    """Wrong when a nearly perfect stump comes before a perfect one."""
    options = []
    for j, x in enumerate(X.T):
        for t in np.unique(x):
            for sign in (1, -1):
                error = weights[np.where(x > t, sign, -sign) != y].sum()
                if error < 1e-6:
                    return j, float(t), sign
                options.append((error, j, float(t), sign))
    return min(options)[1:]


def best_stump__rounded_threshold(X, y, weights):
    """Wrong when the values differ only beyond six decimals."""
    options = []
    for j, x in enumerate(X.T):
        for t in np.unique(x):
            for sign in (1, -1):
                error = weights[np.where(x > t, sign, -sign) != y].sum()
                options.append((error, j, round(float(t), 6), sign))
    return min(options)[1:]


def adaboost_predict__keyed_stumps(stumps, alphas, X):
    """Wrong when the same stump occurs twice."""
    total = sum(
        a * np.where(X[:, j] > t, s, -s)
        for (j, t, s), a in dict(zip(map(tuple, stumps), alphas)).items()
    )
    return np.where(total >= 0, 1, -1)


def adaboost_predict__normalized(stumps, alphas, X):
    """Wrong when the alphas add up to less than 0."""
    total = sum(a * np.where(X[:, j] > t, s, -s) for (j, t, s), a in zip(stumps, alphas))
    return np.where(total / (alphas.sum() or 1) >= 0, 1, -1)
