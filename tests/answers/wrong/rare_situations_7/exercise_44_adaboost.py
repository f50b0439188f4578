"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def _stump(X, feature, threshold, sign):
    return np.where(X[:, feature] > threshold, sign, -sign)


def stump_weight__via_arctanh(error):
    """Wrong when the error is below about 1e-13."""
    return float(np.arctanh(1 - 2 * error))


def stump_weight__near_chance_is_zero(error):
    """Wrong when the error is barely off one half."""
    if np.isclose(error, 0.5):
        return 0.0
    return float(0.5 * np.log((1 - error) / error))


def reweight__floored_error(weights, y, predicted):
    """Wrong when the wrong rows weigh less than 1e-10."""
    error = max(weights[y != predicted].sum(), 1e-10)
    alpha = 0.5 * np.log((1 - error) / error)
    new = weights * np.exp(-alpha * y * predicted)
    return new / new.sum()


def reweight__factor_from_weights(weights, y, predicted):
    """Wrong when a row has the weight 0."""
    error = weights[y != predicted].sum()
    alpha = 0.5 * np.log((1 - error) / error)
    new = np.exp(np.log(weights, where=weights > 0, out=np.zeros(len(y))) - alpha * y * predicted)
    return new / new.sum()


def best_stump__constant_columns_skipped(X, y, weights):
    """Wrong when every column is constant."""
    stumps = [
        (j, t, sign)
        for j in range(X.shape[1])
        if np.ptp(X[:, j]) > 0
        for t in np.unique(X[:, j])
        for sign in (1, -1)
    ]
    return min(stumps, key=lambda stump: weights[_stump(X, *stump) != y].sum())


def best_stump__midpoint_thresholds(X, y, weights):
    """Wrong when two values are neighbouring floats whose midpoint rounds up."""
    stumps = [
        (j, t, sign)
        for j in range(X.shape[1])
        for t in np.r_[_midpoints(X[:, j]), X[:, j].max()]
        for sign in (1, -1)
    ]
    return min(stumps, key=lambda stump: weights[_stump(X, *stump) != y].sum())


def adaboost_predict__stumps_as_keys(stumps, alphas, X):
    """Wrong when the same stump occurs twice."""
    total = sum(alpha * _stump(X, *stump) for stump, alpha in dict(zip(stumps, alphas)).items())
    return np.where(total > 0, 1, -1)


def adaboost_predict__normalised_alphas(stumps, alphas, X):
    """Wrong when the alphas add up to a negative number."""
    alphas = alphas / alphas.sum()
    total = sum(alpha * _stump(X, *stump) for stump, alpha in zip(stumps, alphas))
    return np.where(total > 0, 1, -1)
