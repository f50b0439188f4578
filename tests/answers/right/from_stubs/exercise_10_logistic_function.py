"""Model-written right answers, written from the stub alone."""

import math

import numpy as np
import pandas as pd


def _sigmoid(z):
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def _apply(function, value):
    if np.ndim(value) == 0:
        return function(float(value))
    return [_apply(function, item) for item in value]


def sigmoid__nested_lists(z):
    return _apply(_sigmoid, z)


def sigmoid__tanh(z):
    return 0.5 * (1 + np.tanh(z / 2))


def logit__nested_lists(p):
    return _apply(lambda value: math.log(value) - math.log(1 - value), p)


def predict_proba__pandas(X, w):
    p = (pd.DataFrame(X).dot(w[1:]) + w[0]).map(_sigmoid)
    return pd.DataFrame({0: 1 - p, 1: p})
