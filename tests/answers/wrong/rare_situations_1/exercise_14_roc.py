"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _rates(y_true, scores, thresholds):
    fpr = [np.mean(scores[y_true == 0] >= t) for t in thresholds]
    tpr = [np.mean(scores[y_true == 1] >= t) for t in thresholds]
    return np.array(fpr), np.array(tpr)


def roc_curve__starts_at_max_plus_one(y_true, scores):
    """Starts from the threshold max + 1, which equals the maximum for scores above 1e16."""
    return _rates(y_true, scores, [scores.max() + 1, *np.unique(scores)[::-1]])


def roc_curve__rounded_scores(y_true, scores):
    """Rounds scores to ten decimals, merging distinct tiny or nearly equal ones."""
    scores = np.round(scores, 10)
    return _rates(y_true, scores, [np.inf, *np.unique(scores)[::-1]])


def roc_auc__squashed_scores(y_true, scores):
    """Turns scores into probabilities first; scores above about 37 all tie at 1."""
    p = 1 / (1 + np.exp(-scores))
    gaps = p[y_true == 1][:, None] - p[y_true == 0]
    return float(np.mean((gaps > 0) + 0.5 * (gaps == 0)))


def roc_auc__tied_values_counted_once(y_true, scores):
    """Counts tied values instead of tied pairs; wrong when three rows of both classes tie."""
    positives, negatives = scores[y_true == 1], scores[y_true == 0]
    wins = np.sum(positives[:, None] > negatives)
    ties = len(np.intersect1d(positives, negatives))
    return float((wins + ties / 2) / (len(positives) * len(negatives)))
