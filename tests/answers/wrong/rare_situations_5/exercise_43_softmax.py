"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax__shifts_only_down(Z):
    """Wrong when all scores of a row are very negative."""
    E = np.exp(Z - Z.max(axis=1, keepdims=True, initial=0))
    return E / E.sum(axis=1, keepdims=True)


def softmax__shifts_by_mean(Z):
    """Wrong when a score lies more than 710 above the mean of its row."""
    E = np.exp(Z - Z.mean(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def cross_entropy__complement_of_others(y, P):
    """Wrong when the true class has a probability too small to show next to 1."""
    others = np.where(np.arange(P.shape[1]) == y[:, None], 0, P).sum(axis=1)
    return -np.mean(np.log1p(-others))


def cross_entropy__nonzero_losses(y, P):
    """Wrong when a true class has the probability exactly 1."""
    logs = np.log(np.where(P > 0, P, 1)) * np.eye(P.shape[1])[y]
    return -logs[logs != 0].mean()


def softmax_gradient__dummies_broadcast(X, y, W):
    """Wrong when some class does not occur in y."""
    A = _design(X)
    E = _softmax(A @ W) - pd.get_dummies(y).to_numpy(dtype=float)
    return A.T @ E / len(y)


def softmax_gradient__clipped_scores(X, y, W):
    """Wrong when two scores of a row lie beyond 500 on the same side."""
    A = _design(X)
    E = _softmax(np.clip(A @ W, -500, 500)) - np.eye(W.shape[1])[y]
    return A.T @ E / len(y)
