"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax__shift_only_down(Z):
    """Wrong when all the scores of a row are very negative."""
    E = np.exp(Z - Z.max(axis=1, keepdims=True, initial=0))
    return E / E.sum(axis=1, keepdims=True)


def softmax__already_probabilities(Z):
    """Wrong when the scores of each row are non-negative and add up to 1."""
    if Z.min() >= 0 and np.allclose(Z.sum(axis=1), 1):
        return Z.astype(float)
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def cross_entropy__floor_for_zeros(y, P):
    """Wrong when a true class has a probability below 1e-100."""
    truth = np.eye(P.shape[1])[y]
    return float(-np.sum(truth * np.log(np.maximum(P, 1e-100))) / len(y))


def cross_entropy__mean_of_nonzero_terms(y, P):
    """Wrong when a true class has a probability of exactly 1."""
    terms = -np.log(np.where(np.eye(P.shape[1])[y] == 1, P, 1))
    return float(terms.sum() / max(np.count_nonzero(terms), 1))


def softmax_gradient__recode_classes(X, y, W):
    """Wrong when a class below the highest label does not occur."""
    y = np.unique(y, return_inverse=True)[1]
    A = _design(X)
    E = _softmax(A @ W) - np.eye(W.shape[1])[y]
    return A.T @ E / len(y)


def softmax_gradient__clipped_scores(X, y, W):
    """Wrong when two scores of a row both lie beyond 700 on one side."""
    A = _design(X)
    E = _softmax(np.clip(A @ W, -700, 700)) - np.eye(W.shape[1])[y]
    return A.T @ E / len(y)
