"""Model-written right answers."""

import math

import numpy as np


def stump_weight__literal(error):
    return 0.5 * math.log((1 - error) / error)


def stump_weight__two_logs(error):
    return (np.log(1 - error) - np.log(error)) / 2


def reweight__loops(weights, y, predicted):
    error = sum(w for w, a, b in zip(weights, y, predicted) if a != b)
    alpha = 0.5 * math.log((1 - error) / error)
    new = [w * math.exp(-alpha * a * b) for w, a, b in zip(weights, y, predicted)]
    return [w / sum(new) for w in new]


def reweight__halves(weights, y, predicted):
    wrong = y != predicted
    return weights / (2 * np.where(wrong, weights[wrong].sum(), weights[~wrong].sum()))


def best_stump__loops(X, y, weights):
    best, best_error = None, math.inf
    for j, column in enumerate(X.T.tolist()):
        for t in sorted(set(column)):
            for sign in (1, -1):
                error = sum(
                    w
                    for v, label, w in zip(column, y, weights)
                    if (sign if v > t else -sign) != label
                )
                if error < best_error:
                    best, best_error = (j, t, sign), error
    return best


def best_stump__midpoints_and_edges(X, y, weights):
    stumps = []
    for j, column in enumerate(X.T):
        values = np.unique(column)
        thresholds = np.r_[values[0] - 1, (values[:-1] + values[1:]) / 2]
        edges = np.where(column > thresholds[:, None], 1, -1) @ (weights * y)
        i = np.abs(edges).argmax()
        stumps.append((abs(edges[i]), j, thresholds[i], 1 if edges[i] > 0 else -1))
    return max(stumps)[1:]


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
    return 2 * (np.where(X[:, features] > thresholds, signs, -signs) @ alphas > 0) - 1
