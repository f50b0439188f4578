"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax__shift_if_large(Z):
    """Wrong when all scores of a row are very negative."""
    E = np.exp(Z - np.maximum(Z.max(axis=1, keepdims=True), 0))
    return E / E.sum(axis=1, keepdims=True)


def softmax__already_probabilities(Z):
    """Wrong when every row of scores is non-negative and adds up to 1."""
    if Z.min() >= 0 and np.allclose(Z.sum(axis=1), 1):
        return Z.astype(float)
    return _softmax(Z)


def cross_entropy__nonzero_losses(y, P):
    """Wrong when a true class has the probability exactly 1."""
    p = P[np.arange(len(y)), y]
    return float(-np.sum(np.log(p)) / max(np.count_nonzero(np.log(p)), 1))


def cross_entropy__binary_complement(y, P):
    """Wrong when with two classes the true class 0 has a tiny probability."""
    p = P[np.arange(len(y)), y]
    if P.shape[1] == 2:
        p = np.where(y == 1, P[:, 1], 1 - P[:, 1])
    return float(-np.mean(np.log(p)))


def softmax_gradient__labels_from_lowest(X, y, W):
    """Wrong when class 0 does not occur."""
    A = _design(X)
    E = _softmax(A @ W) - np.eye(W.shape[1])[y - y.min()]
    return A.T @ E / len(X)


def softmax_gradient__scores_clipped(X, y, W):
    """Wrong when two scores of a row are above 700."""
    A = _design(X)
    E = _softmax(np.clip(A @ W, -700, 700)) - np.eye(W.shape[1])[y]
    return A.T @ E / len(X)
