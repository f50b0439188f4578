"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -np.asarray(z, float)))


def roc_curve__sentinel_above(y_true, scores):
    """Wrong when the top score is so large that adding 1 changes nothing."""
    levels = np.r_[scores.max() + 1, np.unique(scores)[::-1]]
    return tuple(np.array([np.mean(scores[y_true == c] >= s) for s in levels]) for c in (0, 1))


def roc_curve__float_scores(y_true, scores):
    """Wrong when distinct integer scores are too large for floats to tell apart."""
    scores = scores.astype(float)
    levels = np.unique(scores)[::-1]
    return tuple(
        np.array([0.0] + [np.mean(scores[y_true == c] >= s) for s in levels]) for c in (0, 1)
    )


def roc_auc__squashed(y_true, scores):
    """Wrong when scores are so large that their sigmoids tie."""
    scores = _sigmoid(scores)
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    return float(np.mean((a > b) + 0.5 * (a == b)))


def roc_auc__unsigned_gap(y_true, scores):
    """Wrong when the scores are unsigned integers."""
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    return float(np.mean((np.sign(a - b) + 1) / 2))
