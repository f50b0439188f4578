"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -_f(z)))


def sigmoid__saturates_early(z):
    """Wrong when z lies between -20 and -15."""
    z = _f(z)
    return _sigmoid(z) * (z > -15)


def sigmoid__one_branch_for_all(z):
    """Wrong when an array holds both a very large and a negative score."""
    z = _f(z)
    if (z >= 0).all():
        return 1 / (1 + np.exp(-z))
    return np.exp(z) / (1 + np.exp(z))


def logit__tiny_floor(p):
    """Wrong when p is below 1e-16."""
    p = np.maximum(p, 1e-16)
    return np.log(p / (1 - p))


def logit__unwraps_single(p):
    """Wrong when p is an array with one entry."""
    if np.size(p) == 1:
        p = np.asarray(p).item()
    return np.log(p / (1 - p))


def predict_proba__global_shift(X, w):
    """Wrong when one row's score is over 745 above the others."""
    z = _design(X) @ w
    top = max(z.max(), 0)
    p = np.exp(z - top) / (np.exp(z - top) + np.exp(-top))
    return np.column_stack([1 - p, p])


def predict_proba__transposes_by_shape(X, w):
    """Wrong when there are exactly two rows."""
    z = _design(X) @ w
    p = _sigmoid(z)
    P = np.array([1 - p, p])
    return P if P.shape[1] == 2 else P.T
