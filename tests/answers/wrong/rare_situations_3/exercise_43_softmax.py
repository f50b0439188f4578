"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax__already_probabilities(Z):
    """Wrong when every row of scores is non-negative and sums to 1."""
    Z = _f(Z)
    if (Z >= 0).all() and np.allclose(Z.sum(axis=1), 1):
        return Z
    return _softmax(Z)


def softmax__shifts_positive_only(Z):
    """Wrong when all scores of a row are below -745."""
    Z = _f(Z)
    E = np.exp(Z - Z.max(axis=1, keepdims=True, initial=0))
    return E / E.sum(axis=1, keepdims=True)


def cross_entropy__one_based_guess(y, P):
    """Wrong when class 0 does not occur in y."""
    if y.min() == 1:
        y = y - 1
    q = P[np.arange(len(y)), y]
    return float(-np.log(q).mean())


def cross_entropy__averages_nonzero(y, P):
    """Wrong when a true class has the probability 1."""
    q = P[np.arange(len(y)), y]
    return float(-np.log(q).sum() / max(np.count_nonzero(np.log(q)), 1))


def softmax_gradient__present_classes_only(X, y, W):
    """Wrong when a class does not occur in y."""
    A = _design(X)
    Z = A @ W
    E = _softmax(Z)
    E[np.arange(len(y)), y] -= 1
    E[:, ~np.isin(np.arange(W.shape[1]), y)] = 0
    return A.T @ E / len(y)


def softmax_gradient__clips_scores(X, y, W):
    """Wrong when two scores of a row are above 500 and differ."""
    A = _design(X)
    Z = A @ W
    E = _softmax(np.clip(Z, -500, 500))
    E[np.arange(len(y)), y] -= 1
    return A.T @ E / len(y)
