"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _mids(x):
    v = np.unique(x)
    return (v[:-1] + v[1:]) / 2


def stump_weight__chance_level(error):
    """Wrong when the error is within 5e-6 of one half but not equal to it."""
    if np.isclose(error, 0.5):
        return 0.0
    return 0.5 * np.log((1 - error) / error)


def stump_weight__epsilon_floor(error):
    """Wrong when the error is below machine epsilon."""
    error = max(error, np.finfo(float).eps)
    return 0.5 * np.log((1 - error) / error)


def reweight__weight_floor(weights, y, predicted):
    """Wrong when a weight is 0 or tiny."""
    weights = np.maximum(weights, 1e-8)
    wrong = y != predicted
    error = weights[wrong].sum()
    out = weights / np.where(wrong, error, 1 - error)
    return out / out.sum()


def reweight__half_the_rows(weights, y, predicted):
    """Wrong when exactly half of the rows are wrong, with unequal weights."""
    wrong = y != predicted
    if wrong.mean() == 0.5:
        return _f(weights)
    error = weights[wrong].sum()
    out = weights / np.where(wrong, error, 1 - error)
    return out / out.sum()


def best_stump__rounded_errors(X, y, weights):
    """Wrong when the best errors differ by less than 1e-6."""
    stumps = [(j, t, s) for j in range(X.shape[1]) for t in np.unique(X[:, j]) for s in (1, -1)]
    return min(
        stumps, key=lambda s: weights[np.where(X[:, s[0]] > s[1], s[2], -s[2]) != y].sum().round(6)
    )


def best_stump__rounded_thresholds(X, y, weights):
    """Wrong when the best cut lies between values that agree to eight decimals."""
    stumps = [
        (j, t, s)
        for j in range(X.shape[1])
        for t in np.unique(np.r_[_mids(X[:, j]), X[:, j].max() + 1].round(8))
        for s in (1, -1)
    ]
    return min(stumps, key=lambda s: weights[np.where(X[:, s[0]] > s[1], s[2], -s[2]) != y].sum())


def adaboost_predict__keyed_by_stump(stumps, alphas, X):
    """Wrong when the same stump occurs twice."""
    total = sum(
        a * np.where(X[:, j] > t, s, -s)
        for (j, t, s), a in dict(zip(map(tuple, stumps), alphas)).items()
    )
    return np.where(total >= 0, 1, -1)


def adaboost_predict__normalised_alphas(stumps, alphas, X):
    """Wrong when the alphas add up to less than 0."""
    alphas = alphas / (alphas.sum() or 1)
    total = sum(a * np.where(X[:, j] > t, s, -s) for (j, t, s), a in zip(stumps, alphas))
    return np.where(total >= 0, 1, -1)
