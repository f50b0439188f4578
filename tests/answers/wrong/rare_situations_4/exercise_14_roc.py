"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f(a):
    return np.array(a, dtype=float)


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -_f(z)))


def roc_curve__max_plus_one(y_true, scores):
    """Wrong when the top score is so large that adding 1 does not change it."""
    cuts = np.r_[scores.max() + 1, np.unique(scores)[::-1]]
    called = scores >= cuts[:, None]
    return called[:, y_true == 0].mean(axis=1), called[:, y_true == 1].mean(axis=1)


def roc_curve__rounded_ties(y_true, scores):
    """Wrong when distinct scores agree to twelve decimals."""
    scores = np.round(scores, 12)
    cuts = np.r_[np.inf, np.unique(scores)[::-1]]
    called = scores >= cuts[:, None]
    return called[:, y_true == 0].mean(axis=1), called[:, y_true == 1].mean(axis=1)


def roc_auc__squashed(y_true, scores):
    """Wrong when scores are large enough to saturate the sigmoid."""
    if scores.min() < 0 or scores.max() > 1:
        scores = _sigmoid(scores)
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    return np.mean((a > b) + 0.5 * (a == b))


def roc_auc__separated_shortcut(y_true, scores):
    """Wrong when the lowest positive score ties with the highest negative one."""
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    if a.min() >= b.max() and np.ptp(scores) > 0:
        return 1.0
    return np.mean((a > b) + 0.5 * (a == b))
