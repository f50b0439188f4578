"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def roc_curve__row_by_row(y_true, scores):
    """Wrong when scores are tied."""
    levels = np.sort(scores)[::-1]
    fpr = [np.mean(scores[y_true == 0] >= s) for s in levels]
    tpr = [np.mean(scores[y_true == 1] >= s) for s in levels]
    return np.r_[0, fpr], np.r_[0, tpr]


def roc_curve__start_above_max(y_true, scores):
    """Wrong when the top score is so large that adding 1 does not change it."""
    levels = np.r_[scores.max() + 1, np.unique(scores)[::-1]]
    fpr = [np.mean(scores[y_true == 0] >= s) for s in levels]
    tpr = [np.mean(scores[y_true == 1] >= s) for s in levels]
    return np.array(fpr), np.array(tpr)


def roc_auc__min_max_scaled(y_true, scores):
    """Wrong when all scores are equal."""
    scores = (scores - scores.min()) / np.ptp(scores)
    gaps = scores[y_true == 1][:, None] - scores[y_true == 0]
    return np.mean(gaps > 0) + 0.5 * np.mean(gaps == 0)


def roc_auc__squashed(y_true, scores):
    """Wrong when scores are large enough for the sigmoid to make them equal."""
    scores = _sigmoid(scores)
    gaps = scores[y_true == 1][:, None] - scores[y_true == 0]
    return np.mean(gaps > 0) + 0.5 * np.mean(gaps == 0)
