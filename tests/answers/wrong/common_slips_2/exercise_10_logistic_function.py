"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def sigmoid__sign(z):
    """Drops the minus sign."""
    return 1 / (1 + np.exp(z))


def sigmoid__positive_form(z):
    """Uses the form that gives NaN for large z."""
    return np.exp(z) / (1 + np.exp(z))


def sigmoid__clipped(z):
    """Clips the score to 15 either way."""
    return 1 / (1 + np.exp(-np.clip(z, -15, 15)))


def logit__base_ten(p):
    """Uses base 10."""
    return np.log10(p / (1 - p))


def logit__ratio_of_logs(p):
    """Divides the logarithms."""
    return np.log(p) / np.log(1 - p)


def logit__epsilon(p):
    """Adds an epsilon to the denominator."""
    return np.log(p / (1 - p + 1e-12))


def predict_proba__swapped(X, w):
    """Puts class 1 first."""
    z = w[0] + X @ w[1:]
    p = 1 / (1 + np.exp(-z))
    return np.column_stack([p, 1 - p])


def predict_proba__reshape(X, w):
    """Reshapes instead of transposing."""
    z = w[0] + X @ w[1:]
    p = 1 / (1 + np.exp(-z))
    return np.array([1 - p, p]).reshape(-1, 2)


def predict_proba__overflow(X, w):
    """Gives NaN for very large scores."""
    z = w[0] + X @ w[1:]
    p = np.exp(z) / (1 + np.exp(z))
    return np.column_stack([1 - p, p])
