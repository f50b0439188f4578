"""Model-written right answers that differ in their method."""

import math

import numpy as np
import pandas as pd


def _sigmoid(z):
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def _each(function, values):
    if np.ndim(values) == 0:
        return function(float(values))
    return [_each(function, part) for part in values]


def sigmoid__two_cases(z):
    return _each(_sigmoid, z)


def sigmoid__tanh(z):
    return 0.5 + 0.5 * np.tanh(z / 2)


def sigmoid__direct(z):
    return 1 / (1 + np.exp(-z))


def logit__math_logs(p):
    return _each(lambda value: math.log(value) - math.log(1 - value), p)


def logit__odds_against(p):
    return -np.log((1 - p) / p)


def logit__base_two(p):
    return np.log2(p * (1 / (1 - p))) * math.log(2)


def predict_proba__loops(X, w):
    scores = [w[0] + sum(a * b for a, b in zip(row, w[1:])) for row in X]
    return [(_sigmoid(-z), _sigmoid(z)) for z in scores]


def predict_proba__tanh(X, w):
    half = np.tanh((X @ w[1:] + w[0]) / 2)
    return np.column_stack([1 - half, 1 + half]) / 2


def predict_proba__class_zero_frame(X, w):
    zero = 1 / (1 + np.exp(np.c_[np.ones(len(X)), X] @ w))
    return pd.DataFrame({0: zero, 1: 1 - zero})
