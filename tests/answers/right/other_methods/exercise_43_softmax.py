"""Model-written right answers that differ in their method."""

import math

import numpy as np


def _row_softmax(scores):
    top = max(scores)
    odds = [math.exp(z - top) for z in scores]
    scale = 1 / sum(odds)
    return [value * scale for value in odds]


def softmax__lists(Z):
    return [_row_softmax(row) for row in Z.tolist()]


def softmax__logaddexp(Z):
    return np.exp(Z - np.logaddexp.reduce(Z.astype(float), axis=1, keepdims=True))


def softmax__score_differences(Z):
    return 1 / np.exp(Z[:, None, :] - Z[:, :, None]).sum(axis=2)


def cross_entropy__running_mean(y, P):
    mean = 0.0
    for count, (label, row) in enumerate(zip(y, P), start=1):
        mean += (-math.log(row[label]) - mean) / count
    return mean


def cross_entropy__geometric_mean(y, P):
    return -np.log(np.prod(P[np.arange(len(y)), y] ** (1 / len(y))))


def cross_entropy__one_hot_bits(y, P):
    return -np.log2((P * np.eye(P.shape[1])[y]).sum(axis=1)).mean() * np.log(2)


def softmax_gradient__loops(X, y, W):
    result = [[0.0] * W.shape[1] for _ in W]
    for row, label in zip(X.tolist(), y.tolist()):
        row = [1.0] + row
        errors = _row_softmax([sum(a * b for a, b in zip(row, column)) for column in W.T.tolist()])
        errors[label] -= 1
        for j, value in enumerate(row):
            for c, error in enumerate(errors):
                result[j][c] += error * value / len(X)
    return result


def softmax_gradient__expected_minus_seen(X, y, W):
    A = np.c_[np.ones(len(X)), X]
    return (A.T @ softmax__logaddexp(A @ W) - A.T @ np.eye(W.shape[1])[y]) * (1 / len(X))


def softmax_gradient__mean_of_outer(X, y, W):
    E = softmax__score_differences(X @ W[1:] + W[0]) - (y[:, None] == np.arange(W.shape[1]))
    return np.vstack([E.mean(axis=0), (X[:, :, None] * E[:, None, :]).mean(axis=0)])
