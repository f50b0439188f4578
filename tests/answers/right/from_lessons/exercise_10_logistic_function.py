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


def _sigmoid(z):
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def _tanh_sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


def _each(function, z):
    if np.ndim(z) == 0:
        return function(float(z))
    return np.array([function(float(v)) for v in np.ravel(z)]).reshape(np.shape(z))


def sigmoid__branches(z):
    return _each(_sigmoid, z)


def sigmoid__tanh(z):
    return _tanh_sigmoid(z)


def logit__loops(p):
    return _each(lambda v: math.log(v / (1 - v)), p)


def logit__two_logs(p):
    return np.log(p) - np.log(1 - p)


def predict_proba__loops(X, w):
    probabilities = [_sigmoid(_score(row, w)) for row in X]
    return [(1 - p, p) for p in probabilities]


def predict_proba__both_signs(X, w):
    return 1 / (1 + np.exp(np.outer(_design(X) @ w, [1, -1])))
