"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _sig(z):
    return np.exp(-np.logaddexp(0, -z))


def sigmoid__flips_sign(z):
    """Flips the sign."""
    return 1 / (1 + np.exp(z))


def sigmoid__uses_form_that_overflows_to_nan(z):
    """Uses the form that overflows to NaN."""
    return np.exp(z) / (1 + np.exp(z))


def sigmoid__clips_scores_at_twenty(z):
    """Clips scores at twenty."""
    return 1 / (1 + np.exp(-np.clip(z, -20, 20)))


def logit__uses_base_ten(p):
    """Uses base ten."""
    return np.log10(p / (1 - p))


def logit__divides_logarithms(p):
    """Divides the logarithms."""
    return np.log(p) / np.log1p(-p)


def logit__clips_extreme_probabilities(p):
    """Clips extreme probabilities."""
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return np.log(p / (1 - p))


def predict_proba__puts_class_one_first(X, w):
    """Puts class one first."""
    z = w[0] + X @ w[1:]
    p = _sig(z)
    return np.column_stack([p, 1 - p])


def predict_proba__reshapes_instead_of_transposing(X, w):
    """Reshapes instead of transposing."""
    z = w[0] + X @ w[1:]
    p = _sig(z)
    return np.array([1 - p, p]).reshape(-1, 2)


def predict_proba__overflows_on_large_scores(X, w):
    """Overflows on large scores."""
    z = w[0] + X @ w[1:]
    p = np.exp(z) / (1 + np.exp(z))
    return np.column_stack([1 - p, p])
