"""Model-written answers that are wrong only in a rare situation."""

import math

import numpy as np


def _scores(X, w):
    return w[0] + X @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def sigmoid__sign_masks(z):
    """Wrong when z is exactly 0."""
    small = np.exp(-np.abs(z))
    return ((z > 0) + (z < 0) * small) / (1 + small)


def sigmoid__saturates_early(z):
    """Wrong when z lies between -20 and -15."""
    return np.where(z < -15, 0.0, _sigmoid(z))


def logit__arctanh_form(p):
    """Wrong when p is very close to 0."""
    return 2 * np.arctanh(2 * p - 1)


def logit__flattens_matrices(p):
    """Wrong when p has two or more axes."""
    if np.isscalar(p):
        return math.log(p / (1 - p))
    return np.array([math.log(value / (1 - value)) for value in p.flat])


def predict_proba__one_shift_for_all(X, w):
    """Wrong when the scores of different rows lie very far apart."""
    scores = np.column_stack([np.zeros(len(X)), _scores(X, w)])
    E = np.exp(scores - scores.max())
    return E / E.sum(axis=1, keepdims=True)


def predict_proba__transposes_if_needed(X, w):
    """Wrong when there are exactly two rows."""
    p = _sigmoid(_scores(X, w))
    table = np.array([1 - p, p])
    return table if table.shape[1] == 2 else table.T
