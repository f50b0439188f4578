"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _score(X, w):
    return w[0] + X @ w[1:]


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def sigmoid__saturate_at_fifteen(z):
    """Wrong when z lies between about -20 and -15."""
    return np.where(np.abs(z) > 15, np.greater(z, 0), 1 / (1 + np.exp(-z)))[()]


def sigmoid__shift_by_array_max(z):
    """Wrong when one array mixes huge scores with ordinary ones."""
    top = max(np.max(z), 0)
    e = np.exp(z - top)
    return e / (e + np.exp(-top))


def logit__via_arctanh(p):
    """Wrong when p is below about 1e-13."""
    return 2 * np.arctanh(2 * p - 1)


def logit__single_as_number(p):
    """Wrong when p is an array with exactly one entry."""
    odds = np.log(np.asarray(p) / (1 - np.asarray(p)))
    return odds.item() if odds.size == 1 else odds


def predict_proba__transpose_if_needed(X, w):
    """Wrong when there are exactly two rows."""
    p = _sigmoid(_score(X, w))
    P = np.array([1 - p, p])
    return P if P.shape[1] == 2 else P.T


def predict_proba__class_zero_by_odds(X, w):
    """Wrong when a score is below about -710."""
    p = _sigmoid(_score(X, w))
    return np.column_stack([p * np.exp(-_score(X, w)), p])
