"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + np.asarray(X, float) @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -np.asarray(z, float)))


def sigmoid__clip_twenty(z):
    """Wrong when z is far below -20."""
    return _sigmoid(np.clip(z, -20, 20))


def sigmoid__unsigned_negation(z):
    """Wrong when z holds unsigned integers."""
    return 1 / (1 + np.exp(-z))


def logit__smallest_eps(p):
    """Wrong when p is below machine epsilon."""
    p = np.maximum(p, np.finfo(float).eps)
    return np.log(p / (1 - p))


def logit__near_half(p):
    """Wrong when p is within 5e-6 of one half."""
    return np.log(p / (1 - p)) * ~np.isclose(p, 0.5)


def predict_proba__shared_shift(X, w):
    """Wrong when the scores of different rows are hundreds apart."""
    Z = np.column_stack([np.zeros(len(X)), _score(X, w)])
    E = np.exp(Z - Z.max())
    return E / E.sum(axis=1, keepdims=True)


def predict_proba__orientation_guess(X, w):
    """Wrong when there are exactly two rows."""
    p = _sigmoid(_score(X, w))
    P = np.array([1 - p, p])
    return P if P.shape[1] == 2 else P.T
