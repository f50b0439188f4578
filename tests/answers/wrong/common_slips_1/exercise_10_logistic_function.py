"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _score(X, w):
    return w[0] + X.astype(float) @ w[1:]


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def sigmoid__sign(z):
    """Forgets the minus sign."""
    return _sigmoid(-z)


def sigmoid__nan_for_large(z):
    """Uses the form that overflows for large scores."""
    return np.exp(z) / (1 + np.exp(z))


def sigmoid__precedence(z):
    """Omits the brackets of the denominator."""
    return 1 / 1 + np.exp(-z)


def sigmoid__clipped(z):
    """Clips the score to 15."""
    return _sigmoid(np.clip(z, -15, 15))


def sigmoid__integer_result(z):
    """Keeps the dtype of z."""
    return _sigmoid(z).astype(np.asarray(z).dtype)


def logit__base_ten(p):
    """Uses base 10."""
    return np.log10(p / (1 - p))


def logit__inverted(p):
    """Inverts the odds."""
    return np.log((1 - p) / p)


def logit__ratio_of_logs(p):
    """Divides the logarithms."""
    return np.log(p) / np.log(1 - p)


def logit__clipped(p):
    """Clips the probability."""
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return np.log(p / (1 - p))


def logit__epsilon(p):
    """Adds an epsilon to the denominator."""
    return np.log(p / (1 - p + 1e-12))


def predict_proba__swapped(X, w):
    """Puts class 1 first."""
    z = _score(X, w)
    p = _sigmoid(z)
    return np.column_stack([p, 1 - p])


def predict_proba__transposed(X, w):
    """Returns one row per class."""
    z = _score(X, w)
    p = _sigmoid(z)
    return np.array([1 - p, p])


def predict_proba__no_intercept(X, w):
    """Leaves out the intercept."""
    z = X @ w[1:]
    p = _sigmoid(z)
    return np.column_stack([1 - p, p])


def predict_proba__nan_for_large(X, w):
    """Uses a sigmoid that overflows for large scores."""
    z = _score(X, w)
    p = np.exp(z) / (1 + np.exp(z))
    return np.column_stack([1 - p, p])


def predict_proba__clipped(X, w):
    """Clips the probabilities."""
    z = _score(X, w)
    p = np.clip(_sigmoid(z), 1e-7, 1 - 1e-7)
    return np.column_stack([1 - p, p])
