"""Model-written right answers, written with the checks in view."""

import math

import numpy as np
import pandas as pd


def stump_weight__math(error):
    return 0.5 * math.log((1 - error) / error)


def stump_weight__difference(error):
    return (np.log1p(-error) - np.log(error)) / 2


def stump_weight__root(error):
    return np.log(np.sqrt(1 / error - 1))


def reweight__loops(weights, y, predicted):
    error = sum(w for w, a, b in zip(weights, y, predicted) if a != b)
    alpha = stump_weight__math(error)
    new = [w * math.exp(-alpha * a * b) for w, a, b in zip(weights, y, predicted)]
    total = sum(new)
    return [w / total for w in new]


def reweight__raises_the_wrong(weights, y, predicted):
    error = np.average(y != predicted, weights=weights)
    new = weights * np.where(y != predicted, (1 - error) / error, 1)
    return new / new.sum()


def reweight__halves(weights, y, predicted):
    series = pd.Series(weights)
    return series / series.groupby(y == predicted).transform("sum") / 2


def best_stump__loops(X, y, weights):
    best, lowest = None, math.inf
    for j in range(X.shape[1]):
        for threshold in X[:, j]:
            for sign in (-1, 1):
                error = 0
                for i in range(len(y)):
                    if (sign if X[i, j] > threshold else -sign) != y[i]:
                        error += weights[i]
                if error <= lowest:
                    best, lowest = (j, threshold, sign), error
    return best


def best_stump__midpoints(X, y, weights):
    found = []
    for j, column in enumerate(X.T):
        levels = np.unique(column)
        for threshold in [-np.inf, *(levels[1:] + levels[:-1]) / 2]:
            error = weights[np.where(column > threshold, 1, -1) != y].sum()
            found += [(error, j, threshold, 1), (1 - error, j, threshold, -1)]
    return min(found)[1:]


def best_stump__largest_agreement(X, y, weights):
    agreement = np.einsum("tij,i->tj", np.where(X[None] > X[:, None], 1, -1), weights * y)
    row, j = np.unravel_index(np.abs(agreement).argmax(), agreement.shape)
    return np.array([j, X[row, j], 1 if agreement[row, j] > 0 else -1])


def adaboost_predict__loops(stumps, alphas, X):
    labels = []
    for row in X:
        total = 0
        for (feature, threshold, sign), alpha in zip(stumps, alphas):
            total += alpha * (sign if row[feature] > threshold else -sign)
        labels.append(1 if total >= 0 else -1)
    return labels


def adaboost_predict__matrix(stumps, alphas, X):
    features, thresholds, signs = map(np.array, zip(*stumps))
    return np.copysign(1, (2 * (X[:, features] > thresholds) - 1) @ (signs * alphas))


def adaboost_predict__two_camps(stumps, alphas, X):
    says_plus = np.array([(X[:, j] > threshold) == (sign == 1) for j, threshold, sign in stumps])
    return np.where(alphas @ says_plus > alphas @ ~says_plus, 1, -1)
