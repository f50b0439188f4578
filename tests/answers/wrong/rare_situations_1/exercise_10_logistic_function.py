"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def sigmoid__branch_on_whole_array(z):
    """Picks one stable formula for the whole array; NaN when 1000 comes with a negative value."""
    z = np.asarray(z, dtype=float)
    if np.all(z >= 0):
        return 1 / (1 + np.exp(-z))
    return np.exp(z) / (1 + np.exp(z))


def sigmoid__clipped_at_twenty(z):
    """Clips z to 20 each way, so very negative z gives 2e-9 instead of 0."""
    return 1 / (1 + np.exp(-np.clip(z, -20, 20)))


def logit__clipped_probability(p):
    """Clips p to 1e-15 from the ends; wrong for smaller probabilities."""
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return np.log(p / (1 - p))


def logit__through_arctanh(p):
    """Uses 2 artanh(2p - 1), which loses p below about 1e-13."""
    return 2 * np.arctanh(2 * np.asarray(p) - 1)


def predict_proba__unshifted_softmax(X, w):
    """Normalises exp(0) and exp(z); NaN for scores above about 710."""
    odds = np.exp(np.column_stack([np.zeros(len(X)), w[0] + X @ w[1:]]))
    return odds / odds.sum(axis=1, keepdims=True)


def predict_proba__transposed_only_if_needed(X, w):
    """Transposes only when the shape is not yet n by 2; wrong for exactly two rows."""
    p = _sigmoid(w[0] + X @ w[1:])
    table = np.array([1 - p, p])
    return table if table.shape == (len(X), 2) else table.T
