"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def _softmax(s):
    e = np.exp(s - s.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


def sigmoid__sign_flipped(z):
    """Drops the minus in the exponent."""
    return 1 / (1 + np.exp(z))


def sigmoid__tanh_not_halved(z):
    """Uses the tanh form without halving z."""
    return (1 + np.tanh(z)) / 2


def sigmoid__clips_at_twenty(z):
    """Clips the scores to 20 either way."""
    return 1 / (1 + np.exp(-np.clip(z, -20, 20)))


def logit__base_ten(p):
    """Uses the base 10 logarithm."""
    return np.log10(p / (1 - p))


def logit__ratio_of_logs(p):
    """Divides the logarithms."""
    return np.log(p) / np.log(1 - p)


def logit__clips(p):
    """Clips p at 1e-15."""
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return np.log(p / (1 - p))


def predict_proba__reshape_not_transpose(X, w):
    """Reshapes the two rows instead of transposing."""
    z = _score(X, w)
    p = _sigmoid(z)
    return np.array([1 - p, p]).reshape(-1, 2)


def predict_proba__softmax_of_both_signs(X, w):
    """Takes the softmax of -z and z, doubling the score."""
    z = _score(X, w)
    p = _softmax(np.column_stack([-z, z]))[:, 1]
    return np.column_stack([1 - p, p])


def predict_proba__overflowing_form(X, w):
    """Uses exp(z) / (1 + exp(z)), NaN for large scores."""
    z = _score(X, w)
    p = np.exp(z) / (1 + np.exp(z))
    return np.column_stack([1 - p, p])
