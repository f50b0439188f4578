"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def roc_curve__starts_one_above(y_true, scores):
    """Wrong when the scores are so large that adding 1 changes nothing."""
    cuts = np.r_[scores.max() + 1, np.unique(scores)[::-1]]
    fpr = [np.mean(scores[y_true == 0] >= cut) for cut in cuts]
    tpr = [np.mean(scores[y_true == 1] >= cut) for cut in cuts]
    return fpr, tpr


def roc_curve__rounded_cuts(y_true, scores):
    """Wrong when two different scores agree to twelve decimals."""
    scores = np.round(scores, 12)
    cuts = np.r_[np.inf, np.unique(scores)[::-1]]
    fpr = [np.mean(scores[y_true == 0] >= cut) for cut in cuts]
    tpr = [np.mean(scores[y_true == 1] >= cut) for cut in cuts]
    return fpr, tpr


def roc_auc__ranks_from_dict(y_true, scores):
    """Wrong when scores are tied."""
    rank = {score: i + 1 for i, score in enumerate(np.sort(scores))}
    ones = y_true.sum()
    wins = sum(rank[score] for score in scores[y_true == 1]) - ones * (ones + 1) / 2
    return wins / (ones * (len(scores) - ones))


def roc_auc__scores_to_probabilities(y_true, scores):
    """Wrong when the scores are large enough to saturate the sigmoid."""
    scores = 1 / (1 + np.exp(-scores))
    positive, negative = scores[y_true == 1, None], scores[y_true == 0]
    return np.mean((positive > negative) + 0.5 * (positive == negative))
