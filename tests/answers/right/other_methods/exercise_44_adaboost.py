"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def stump_weight__two_logs(error):
    return (math.log(1 - error) - math.log(error)) / 2


def stump_weight__log_of_root(error):
    return np.log(np.sqrt((1 - error) / error))


def stump_weight__reciprocal(error):
    return 0.5 * math.log(1 / error - 1)


def reweight__half_each(weights, y, predicted):
    totals = {True: 0.0, False: 0.0}
    for weight, a, b in zip(weights, y, predicted):
        totals[a == b] += weight
    return [weight / (2 * totals[a == b]) for weight, a, b in zip(weights, y, predicted)]


def reweight__known_normaliser(weights, y, predicted):
    error = weights @ (y != predicted)
    factors = np.exp(-stump_weight__two_logs(error) * y * predicted)
    return weights * factors / (2 * np.sqrt(error * (1 - error)))


def reweight__shrink_right_rows(weights, y, predicted):
    error = np.average(y != predicted, weights=weights)
    new = pd.Series(weights * (error / (1 - error)) ** (y == predicted))
    return new / new.sum()


def best_stump__loops_last_ties(X, y, weights):
    best, lowest = None, math.inf
    labels, masses = y.tolist(), weights.tolist()
    for j, column in enumerate(X.T.tolist()):
        for t in sorted(set(column)):
            error = sum(m for v, label, m in zip(column, labels, masses) if (v > t) != (label == 1))
            for sign, value in ((1, error), (-1, 1 - error)):
                if value <= lowest:
                    best, lowest = [j, t, sign], value
    return best


def best_stump__cumulative_midpoints(X, y, weights):
    options = []
    for j in range(X.shape[1]):
        values, index = np.unique(X[:, j], return_inverse=True)
        below = np.r_[0, np.cumsum(np.bincount(index, weights * y))]
        edges = (below[-1] - 2 * below)[:-1]
        cuts = np.r_[values[0] - abs(values[0]) - 1, (values[:-1] + values[1:]) / 2]
        i = np.abs(edges).argmax()
        options.append((abs(edges[i]), j, cuts[i], 1 if edges[i] > 0 else -1))
    return max(options)[1:]


def best_stump__all_at_once(X, y, weights):
    votes = np.where(X[:, None, :] > X[None, :, :], 1, -1)
    edges = np.tensordot(weights * y, votes, axes=1)
    i, j = np.unravel_index(np.abs(edges).argmax(), edges.shape)
    return j, X[i, j], -1 if edges[i, j] < 0 else 1


def adaboost_predict__two_camps(stumps, alphas, X):
    result = []
    for row in X.tolist():
        camps = {-1: 0.0, 1: 0.0}
        for (feature, threshold, sign), alpha in zip(stumps, alphas):
            camps[sign if row[feature] > threshold else -sign] += alpha
        result.append(max(camps, key=camps.get))
    return result


def adaboost_predict__matrix_copysign(stumps, alphas, X):
    features, thresholds, signs = map(np.array, zip(*stumps))
    return np.copysign(1.0, np.where(X[:, features] > thresholds, signs, -signs) @ alphas)


def adaboost_predict__half_of_strength(stumps, alphas, X):
    support = sum(
        alpha * ((X[:, j] > t) == (sign == 1)) for (j, t, sign), alpha in zip(stumps, alphas)
    )
    return 2 * pd.Series(support >= np.sum(alphas) / 2).astype(int) - 1
