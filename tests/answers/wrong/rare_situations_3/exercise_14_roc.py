"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def roc_curve__sentinel_plus_one(y_true, scores):
    """Wrong when the top score is so large that adding 1 changes nothing."""
    levels = np.r_[scores.max() + 1, np.unique(scores)[::-1]]
    rates = [np.array([np.mean(scores[y_true == c] >= s) for s in levels]) for c in (0, 1)]
    return rates[0], rates[1]


def roc_curve__squashes_scores(y_true, scores):
    """Wrong when several scores lie above about 37 or are tiny."""
    scores = 1 / (1 + np.exp(-scores))
    levels = np.unique(scores)[::-1]
    rates = [np.array([0.0] + [np.mean(scores[y_true == c] >= s) for s in levels]) for c in (0, 1)]
    return rates[0], rates[1]


def roc_auc__separated_shortcut(y_true, scores):
    """Wrong when the lowest positive ties with the highest negative."""
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    if a.min() >= b.max() and a.max() > b.min():
        return 1.0
    return float(np.mean((a > b) + 0.5 * (a == b)))


def roc_auc__close_also_ties(y_true, scores):
    """Wrong when a positive and a negative score are nearly equal."""
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    return float(np.mean((a > b) + 0.5 * np.isclose(a, b)))
