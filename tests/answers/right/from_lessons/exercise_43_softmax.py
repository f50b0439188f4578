"""Model-written right answers."""

import math

import numpy as np


def _score(row, w):
    total = float(w[0])
    for j in range(len(row)):
        total += float(w[j + 1]) * float(row[j])
    return total


def _design(X):
    return np.c_[np.ones(len(X)), X]


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _from_logs(logs):
    top = max(logs)
    scores = [math.exp(v - top) for v in logs]
    return [s / sum(scores) for s in scores]


def softmax__loops(Z):
    return [_from_logs(row) for row in Z.tolist()]


def softmax__differences(Z):
    return 1 / np.exp(Z[:, None, :] - Z[:, :, None]).sum(axis=2)


def cross_entropy__loops(y, P):
    return -_mean(math.log(row[label]) for row, label in zip(P, y))


def cross_entropy__one_hot(y, P):
    return np.mean(-np.log((P * np.eye(P.shape[1])[y]).sum(axis=1)))


def softmax_gradient__loops(X, y, W):
    gradient = [[0.0] * W.shape[1] for _ in W]
    for row, label in zip(X.tolist(), y):
        for c, p in enumerate(_from_logs([_score(row, column) for column in W.T])):
            error = p - 1 if c == label else p
            for j, x in enumerate([1] + row):
                gradient[j][c] += error * x / len(y)
    return gradient


def softmax_gradient__expected_minus_observed(X, y, W):
    A = _design(X)
    Z = A @ W
    P = np.exp(Z - np.logaddexp.reduce(Z, axis=1, keepdims=True))
    return (A.T @ P - A.T @ np.eye(W.shape[1])[y]) / len(y)
