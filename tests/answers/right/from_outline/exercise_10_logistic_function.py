"""Model-written right answers, written from the curriculum alone."""

import math

import numpy as np
import pandas as pd


def sigmoid__textbook_with_warning(z):
    # exp overflows to inf far on the left, and 1 / inf is the right answer, 0.
    return 1 / (1 + np.exp(-np.asarray(z, dtype=float)))


def sigmoid__tanh(z):
    return 0.5 + 0.5 * np.tanh(np.asarray(z, dtype=float) / 2)


def sigmoid__recursive_lists(z):
    if np.ndim(z) > 0:
        return [sigmoid__recursive_lists(item) for item in z]
    z = float(z)
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def logit__difference_of_logs(p):
    p = np.asarray(p)
    return np.log(p) - np.log1p(-p)


def logit__vectorize_zero_dim(p):
    return np.vectorize(lambda q: -math.log(1 / q - 1), otypes=[float])(p)


def logit__recursive_tuples(p):
    if np.ndim(p) > 0:
        return tuple(logit__recursive_tuples(item) for item in p)
    return math.log(p / (1 - p))


def predict_proba__list_of_pairs(X, w):
    pairs = []
    for row in X.tolist():
        p = sigmoid__recursive_lists(w[0] + sum(float(a) * b for a, b in zip(w[1:], row)))
        pairs.append((1 - p, p))
    return pairs


def predict_proba__softmax(X, w):
    scores = np.zeros((len(X), 2))
    scores[:, 1] = np.c_[np.ones(len(X)), X] @ w
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def predict_proba__dataframe(X, w):
    z = X.astype(float) @ w[1:] + w[0]
    return pd.DataFrame({"class 0": sigmoid__tanh(-z), "class 1": sigmoid__tanh(z)})
