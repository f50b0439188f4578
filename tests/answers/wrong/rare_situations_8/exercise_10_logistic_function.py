"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def sigmoid__exp_ratio(z):
    """Wrong when z is above 710."""
    return np.exp(z) / (1 + np.exp(z))


def sigmoid__two_masks(z):
    """Wrong when z is exactly 0."""
    small = np.exp(-np.abs(z))
    return (np.greater(z, 0) + np.less(z, 0) * small) / (1 + small)


def logit__clipped(p):
    """Wrong when p is extremely near 0 or 1."""
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return np.log(p / (1 - p))


def logit__by_arctanh(p):
    """Wrong when p is so small that 2p - 1 loses it."""
    return 2 * np.arctanh(2 * p - 1)


def predict_proba__math_exp(X, w):
    """Wrong when a score is below -710."""
    p = np.array([1 / (1 + math.exp(-z)) for z in w[0] + X @ w[1:]])
    return np.column_stack([1 - p, p])


def predict_proba__shared_shift(X, w):
    """Wrong when one row has a very large score and the others ordinary ones."""
    scores = np.column_stack([np.zeros(len(X)), w[0] + X @ w[1:]])
    E = np.exp(scores - scores.max())
    return E / E.sum(axis=1, keepdims=True)
