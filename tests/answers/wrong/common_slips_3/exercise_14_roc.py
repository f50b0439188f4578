"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def roc_curve__point_per_row(y_true, scores):
    """Makes a point per row, not per distinct score."""
    cuts = np.sort(scores)[::-1]
    fpr = [np.mean(scores[y_true == 0] >= s) for s in cuts]
    tpr = [np.mean(scores[y_true == 1] >= s) for s in cuts]
    return np.r_[0, fpr], np.r_[0, tpr]


def roc_curve__strict(y_true, scores):
    """Counts only scores above s."""
    cuts = np.unique(scores)[::-1]
    fpr = [np.mean(scores[y_true == 0] > s) for s in cuts]
    tpr = [np.mean(scores[y_true == 1] > s) for s in cuts]
    return np.r_[0, fpr], np.r_[0, tpr]


def roc_curve__rounds_scores(y_true, scores):
    """Rounds the scores to ten decimals to find ties."""
    scores = np.round(scores, 10)
    cuts = np.unique(scores)[::-1]
    fpr = [np.mean(scores[y_true == 0] >= s) for s in cuts]
    tpr = [np.mean(scores[y_true == 1] >= s) for s in cuts]
    return np.r_[0, fpr], np.r_[0, tpr]


def roc_auc__ties_win(y_true, scores):
    """Counts ties as wins."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = float(np.mean(np.where(d == 0, 1.0, d > 0)))
    return auc


def roc_auc__flips_low_area(y_true, scores):
    """Flips an area below one half."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = float(np.mean(np.where(d == 0, 0.5, d > 0)))
    return max(auc, 1 - auc)


def roc_auc__close_ties(y_true, scores):
    """Takes nearly equal scores as tied."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = float(np.mean(np.where(np.isclose(d, 0), 0.5, d > 0)))
    return auc
