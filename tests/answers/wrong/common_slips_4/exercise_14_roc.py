"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def roc_curve__omits_origin(y_true, scores):
    """Omits the origin."""
    cuts = np.r_[np.unique(scores)[::-1]]
    fpr = np.array([np.mean(scores[y_true == 0] >= s) for s in cuts])
    tpr = np.array([np.mean(scores[y_true == 1] >= s) for s in cuts])
    return fpr, tpr


def roc_curve__makes_point_per_row(y_true, scores):
    """Makes a point per row."""
    cuts = np.r_[np.inf, np.sort(scores)[::-1]]
    fpr = np.array([np.mean(scores[y_true == 0] >= s) for s in cuts])
    tpr = np.array([np.mean(scores[y_true == 1] >= s) for s in cuts])
    return fpr, tpr


def roc_curve__merges_nearly_equal_scores(y_true, scores):
    """Merges nearly equal scores."""
    scores = np.round(scores, 10)
    cuts = np.r_[np.inf, np.unique(scores)[::-1]]
    fpr = np.array([np.mean(scores[y_true == 0] >= s) for s in cuts])
    tpr = np.array([np.mean(scores[y_true == 1] >= s) for s in cuts])
    return fpr, tpr


def roc_auc__gives_no_credit_for_ties(y_true, scores):
    """Gives no credit for ties."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = np.mean(d > 0)
    return float(auc)


def roc_auc__flips_area_below_one_half(y_true, scores):
    """Flips an area below one half."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = np.mean(d > 0) + 0.5 * np.mean(d == 0)
    return float(max(auc, 1 - auc))


def roc_auc__ties_nearly_equal_scores(y_true, scores):
    """Ties nearly equal scores."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    d = np.where(np.isclose(d, 0), 0, d)
    auc = np.mean(d > 0) + 0.5 * np.mean(d == 0)
    return float(auc)
