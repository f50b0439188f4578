"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax__shift_by_mean(Z):
    """Wrong when one row's scores span the whole allowed range."""
    E = np.exp(Z - Z.mean(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax__shifts_only_downwards(Z):
    """Wrong when all the scores of a row are very negative."""
    E = np.exp(Z - Z.max(axis=1, keepdims=True, initial=0))
    return E / E.sum(axis=1, keepdims=True)


def cross_entropy__masked_mean_per_column(y, P):
    """Wrong when a class below the largest label does not occur."""
    codes = np.unique(y, return_inverse=True)[1]
    return -np.log(P[np.arange(len(y)), codes]).mean()


def cross_entropy__log1p_of_gap(y, P):
    """Wrong when the true class has a tiny probability."""
    return -np.log1p(P[np.arange(len(y)), y] - 1).mean()


def softmax_gradient__dummies_broadcast(X, y, W):
    """Wrong when some class does not occur in y."""
    A = _design(X)
    errors = _softmax(A @ W) - (y[:, None] == np.unique(y))
    return A.T @ errors / len(y)


def softmax_gradient__clipped_scores(X, y, W):
    """Wrong when two scores of a row are beyond 500."""
    A = _design(X)
    errors = _softmax(np.clip(A @ W, -500, 500)) - np.eye(W.shape[1])[y]
    return A.T @ errors / len(y)
