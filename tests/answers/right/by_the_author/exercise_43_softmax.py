"""Model-written right answers, written with the checks in view."""

import math

import numpy as np
import pandas as pd


def softmax__loops(Z):
    rows = []
    for row in Z:
        top = max(row)
        powers = [math.exp(z - top) for z in row]
        rows.append([power / sum(powers) for power in powers])
    return rows


def softmax__in_logarithms(Z):
    return np.exp(Z - np.logaddexp.reduce(Z.astype(float), axis=1)[:, None])


def softmax__differences(Z):
    return 1 / np.exp(Z[:, None, :] - Z[:, :, None]).sum(axis=2)


def cross_entropy__loops(y, P):
    return -sum(math.log(P[i][y[i]]) for i in range(len(y))) / len(y)


def cross_entropy__one_hot(y, P):
    return -np.log((np.eye(P.shape[1])[y] * P).sum(axis=1)).mean()


def cross_entropy__along_axis(y, P):
    return np.mean(np.log(1 / np.take_along_axis(P, y[:, None], axis=1)))


def softmax_gradient__loops(X, y, W):
    gradient = [[0.0] * W.shape[1] for _ in W]
    for x, label in zip(X, y):
        row = [1, *x]
        (p,) = softmax__loops([[sum(a * b for a, b in zip(row, column)) for column in W.T]])
        for j in range(len(row)):
            for c in range(len(p)):
                gradient[j][c] += (p[c] - (c == label)) * row[j] / len(y)
    return gradient


def softmax_gradient__two_parts(X, y, W):
    E = softmax__in_logarithms(W[0] + X @ W[1:]) - (y[:, None] == np.arange(W.shape[1]))
    return np.vstack([E.mean(axis=0), X.T @ E / len(X)])


def softmax_gradient__expected_less_seen(X, y, W):
    A = np.c_[np.ones(len(X)), X]
    seen = pd.DataFrame(A).groupby(y).sum().reindex(range(W.shape[1]), fill_value=0)
    return (A.T @ softmax__differences(A @ W) - seen.to_numpy().T) / len(y)
