"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def stump_weight__guarded(error):
    """Wrong when the error is tiny."""
    return 0.5 * np.log((1 - error) / (error + 1e-10))


def stump_weight__near_chance(error):
    """Wrong when the error is very near one half, but not equal to it."""
    if np.isclose(error, 0.5):
        return 0.0
    return 0.5 * np.log((1 - error) / error)


def reweight__absolute_alpha(weights, y, predicted):
    """Wrong when the error is above one half."""
    error = weights[y != predicted].sum()
    alpha = 0.5 * np.log((1 - error) / error)
    new = weights * np.exp(-abs(alpha) * y * predicted)
    return new / new.sum()


def reweight__clipped_error(weights, y, predicted):
    """Wrong when the wrong rows carry almost no weight, as after many rounds."""
    error = np.clip(weights[y != predicted].sum(), 1e-10, 1 - 1e-10)
    alpha = 0.5 * np.log((1 - error) / error)
    new = weights * np.exp(-alpha * y * predicted)
    return new / new.sum()


def best_stump__inner_cuts(X, y, weights):
    """Wrong when predicting one label for all rows is best."""
    stumps = []
    for j, column in enumerate(X.T):
        for t in np.unique(column)[:-1]:
            for sign in (1, -1):
                error = weights[np.where(column > t, sign, -sign) != y].sum()
                stumps.append((error, j, float(t), sign))
    return min(stumps)[1:]


def best_stump__rounded_errors(X, y, weights):
    """Wrong when the best stumps differ only on rows of very small weight."""
    stumps = []
    for j, column in enumerate(X.T):
        for t in np.unique(column):
            for sign in (1, -1):
                error = weights[np.where(column > t, sign, -sign) != y].sum()
                stumps.append((round(error, 5), j, float(t), sign))
    return min(stumps)[1:]


def adaboost_predict__flipped_comparison(stumps, alphas, X):
    """Wrong when a value equals the threshold of a stump with the sign -1."""
    total = np.zeros(len(X))
    for (feature, threshold, sign), alpha in zip(stumps, alphas):
        total += alpha * np.where(sign * X[:, feature] > sign * threshold, 1, -1)
    return np.where(total > 0, 1, -1)


def adaboost_predict__keyed_by_stump(stumps, alphas, X):
    """Wrong when the same stump was chosen in several rounds."""
    total = np.zeros(len(X))
    for (feature, threshold, sign), alpha in dict(zip(map(tuple, stumps), alphas)).items():
        total += alpha * np.where(X[:, feature] > threshold, sign, -sign)
    return np.where(total > 0, 1, -1)
