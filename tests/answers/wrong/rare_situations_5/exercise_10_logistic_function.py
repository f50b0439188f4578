"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def sigmoid__clipped_input(z):
    """Wrong when z is below -20, where 2e-9 is returned for almost 0."""
    return 1 / (1 + np.exp(-np.clip(z, -20, 20)))


def sigmoid__one_branch_for_all(z):
    """Wrong when an array holds both very large and very negative scores."""
    if np.min(z) > -700:
        return 1 / (1 + np.exp(-z))
    return np.exp(z) / (1 + np.exp(z))


def logit__via_arctanh(p):
    """Wrong when p is so small that 2p - 1 loses its digits."""
    return 2 * np.arctanh(2 * p - 1)


def logit__row_by_row(p):
    """Wrong when p has two or more dimensions."""
    if np.ndim(p) == 0:
        return math.log(p / (1 - p))
    return np.array([math.log(value / (1 - value)) for value in p])


def predict_proba__global_shift(X, w):
    """Wrong when the scores of different rows are more than 745 apart."""
    Z = np.column_stack([np.zeros(len(X)), _score(X, w)])
    E = np.exp(Z - Z.max())
    return E / E.sum(axis=1, keepdims=True)


def predict_proba__transposes_if_needed(X, w):
    """Wrong when X has exactly two rows."""
    p = _sigmoid(_score(X, w))
    P = np.array([1 - p, p])
    return P if P.shape[1] == 2 else P.T
