"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def stump_weight__arctanh_of_edge(error):
    """Wrong when the error is so small that 1 - 2 * error loses it."""
    return np.arctanh(1 - 2 * error)


def stump_weight__coin_flip_guard(error):
    """Wrong when the error is very near one half."""
    if np.isclose(error, 0.5):
        return 0.0
    return 0.5 * np.log((1 - error) / error)


def reweight__floored_error(weights, y, predicted):
    """Wrong when the wrong rows weigh less than 1e-10 together."""
    wrong = y != predicted
    error = max(weights[wrong].sum(), 1e-10)
    alpha = 0.5 * np.log((1 - error) / error)
    new = weights * np.exp(-alpha * y * predicted)
    return new / new.sum()


def reweight__log_weights(weights, y, predicted):
    """Wrong when a row has the weight 0."""
    wrong = y != predicted
    error = weights[wrong].sum()
    alpha = 0.5 * np.log((1 - error) / error)
    logs = np.array([math.log(weight) for weight in weights]) - alpha * y * predicted
    new = np.exp(logs - logs.max())
    return new / new.sum()


def best_stump__midpoints_only(X, y, weights):
    """Wrong when predicting the same for all rows is best."""
    stumps = [
        (j, t, sign) for j in range(X.shape[1]) for t in _midpoints(X[:, j]) for sign in (1, -1)
    ]

    def error(stump):
        j, t, sign = stump
        return weights[np.where(X[:, j] > t, sign, -sign) != y].sum()

    return min(stumps, key=error)


def best_stump__sweeps_through_ties(X, y, weights):
    """Wrong when equal values in a column have different labels."""
    best, lowest = None, np.inf
    for j in range(X.shape[1]):
        order = np.argsort(X[:, j], kind="stable")
        errors = weights[y == -1].sum() + np.cumsum((weights * y)[order])
        for sign, costs in ((1, errors), (-1, 1 - errors)):
            if costs.min() < lowest - 1e-12:
                best, lowest = (j, X[order[costs.argmin()], j], sign), costs.min()
    return best


def adaboost_predict__strengths_by_stump(stumps, alphas, X):
    """Wrong when the same stump occurs twice."""
    total = np.zeros(len(X))
    for (j, t, sign), alpha in dict(zip(stumps, alphas)).items():
        total += alpha * np.where(X[:, j] > t, sign, -sign)
    return np.where(total > 0, 1, -1)


def adaboost_predict__normalised_alphas(stumps, alphas, X):
    """Wrong when the alphas add up to exactly 0."""
    alphas = alphas / abs(alphas.sum())
    total = np.zeros(len(X))
    for (j, t, sign), alpha in zip(stumps, alphas):
        total += alpha * np.where(X[:, j] > t, sign, -sign)
    return np.where(total < 0, -1, 1)
