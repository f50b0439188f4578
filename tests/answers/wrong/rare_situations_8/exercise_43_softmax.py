"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _design(X):
    return np.column_stack([np.ones(len(X)), X])


def _softmax(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax__shared_shift(Z):
    """Wrong when the rows lie at very different levels."""
    E = np.exp(Z - Z.max())
    return E / E.sum(axis=1, keepdims=True)


def softmax__shift_at_least_zero(Z):
    """Wrong when all scores of a row are very negative."""
    E = np.exp(Z - Z.max(axis=1, keepdims=True, initial=0))
    return E / E.sum(axis=1, keepdims=True)


def cross_entropy__one_hot_product(y, P):
    """Wrong when another class has a probability of exactly 0."""
    return -np.sum(np.eye(P.shape[1])[y] * np.log(P)) / len(y)


def cross_entropy__recoded_labels(y, P):
    """Wrong when a class other than the last does not occur."""
    y = np.unique(y, return_inverse=True)[1]
    return -np.mean(np.log(P[np.arange(len(y)), y]))


def softmax_gradient__dummies(X, y, W):
    """Wrong when a class does not occur."""
    A = _design(X)
    P = _softmax(A @ W)
    return A.T @ (P - pd.get_dummies(y).to_numpy()) / len(y)


def softmax_gradient__clipped_scores(X, y, W):
    """Wrong when two scores of one row are both extreme."""
    A = _design(X)
    E = np.exp(np.clip(A @ W, -500, 500))
    P = E / E.sum(axis=1, keepdims=True)
    return A.T @ (P - np.eye(W.shape[1])[y]) / len(y)
