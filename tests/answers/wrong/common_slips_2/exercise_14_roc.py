"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def roc_curve__strict(y_true, scores):
    """Uses a strict comparison."""
    cuts = np.unique(scores)[::-1]
    fpr = [0.0] + [np.mean(scores[y_true == 0] > s) for s in cuts]
    tpr = [0.0] + [np.mean(scores[y_true == 1] > s) for s in cuts]
    return np.array(fpr), np.array(tpr)


def roc_curve__point_per_row(y_true, scores):
    """Repeats points for tied scores."""
    cuts = np.sort(scores)[::-1]
    fpr = [0.0] + [np.mean(scores[y_true == 0] >= s) for s in cuts]
    tpr = [0.0] + [np.mean(scores[y_true == 1] >= s) for s in cuts]
    return np.array(fpr), np.array(tpr)


def roc_curve__rounded_scores(y_true, scores):
    """Merges nearly equal scores."""
    scores = np.round(scores, 10)
    cuts = np.unique(scores)[::-1]
    fpr = [0.0] + [np.mean(scores[y_true == 0] >= s) for s in cuts]
    tpr = [0.0] + [np.mean(scores[y_true == 1] >= s) for s in cuts]
    return np.array(fpr), np.array(tpr)


def roc_auc__ties_win(y_true, scores):
    """Counts ties as wins."""
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    auc = np.mean((a > b) + 1.0 * (a == b))
    return float(auc)


def roc_auc__flipped(y_true, scores):
    """Flips areas below one half."""
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    auc = np.mean((a > b) + 0.5 * (a == b))
    return float(max(auc, 1 - auc))


def roc_auc__isclose_ties(y_true, scores):
    """Treats nearly equal scores as tied."""
    a, b = scores[y_true == 1][:, None], scores[y_true == 0]
    auc = np.mean(np.where(np.isclose(a, b), 0.5, a > b))
    return float(auc)
