"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax__already_normalised(Z):
    """Wrong when every row of scores is non-negative and adds up to 1."""
    if np.all(Z >= 0) and np.allclose(Z.sum(axis=1), 1):
        return _f(Z)
    return _softmax(Z)


def softmax__mean_shift(Z):
    """Wrong when one score is over 709 above its row's mean and has a close rival."""
    E = np.exp(np.minimum(Z - Z.mean(axis=1, keepdims=True), 700))
    return E / E.sum(axis=1, keepdims=True)


def cross_entropy__one_based_guess(y, P):
    """Wrong when every class but 0 occurs."""
    if y.min() == 1 and len(set(y)) == P.shape[1] - 1:
        y = y - 1
    return -np.mean(np.log(P[np.arange(len(y)), y]))


def cross_entropy__safe_log(y, P):
    """Wrong when a true class has a probability below 1e-100."""
    P = np.maximum(P, 1e-100)
    return -np.mean(np.log(P[np.arange(len(y)), y]))


def softmax_gradient__clipped_scores(X, y, W):
    """Wrong when two scores of a row lie beyond 700 on the same side."""
    A = _design(X)
    Z = A @ W
    E = _softmax(np.clip(Z, -700, 700)) - np.eye(W.shape[1])[y]
    return A.T @ E / len(y)


def softmax_gradient__absent_classes(X, y, W):
    """Wrong when a class does not occur in y."""
    A = _design(X)
    Z = A @ W
    E = _softmax(Z) - np.eye(W.shape[1])[y]
    E[:, np.bincount(y, minlength=W.shape[1]) == 0] = 0
    return A.T @ E / len(y)
