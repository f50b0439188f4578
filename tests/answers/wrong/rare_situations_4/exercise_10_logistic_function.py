"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _score(X, w):
    return w[0] + _f(X) @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -_f(z)))


def sigmoid__clip_twenty(z):
    """Wrong when z is below -20, by up to 2e-9."""
    return _sigmoid(np.clip(z, -20, 20))


def sigmoid__flattened(z):
    """Wrong when z has three or more dimensions."""
    out = _sigmoid(z)
    return out.reshape(len(out), -1) if out.ndim > 1 else out


def logit__inverse_tanh(p):
    """Wrong when p is below about 1e-13."""
    return 2 * np.arctanh(2 * np.maximum(p, 1e-16) - 1)


def logit__even_odds(p):
    """Wrong when p is within 5e-6 of one half but not equal to it."""
    return np.where(np.isclose(p, 0.5), 0.0, np.log(p / (1 - p)))[()]


def predict_proba__global_shift(X, w):
    """Wrong when one row scores hundreds above another."""
    z = _score(X, w)
    Z = np.column_stack([np.zeros(len(z)), z])
    E = np.exp(Z - Z.max())
    return E / E.sum(axis=1, keepdims=True)


def predict_proba__orient_by_shape(X, w):
    """Wrong when there are exactly two rows."""
    p = _sigmoid(_score(X, w))
    P = np.array([1 - p, p])
    return P if P.shape[1] == 2 else P.T
