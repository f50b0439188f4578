"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def roc_curve__swapped(y_true, scores):
    """Returns the TPR first."""
    cuts = np.r_[np.inf, np.unique(scores)[::-1]]
    called = scores >= cuts[:, None]
    return called[:, y_true != 0].mean(1), called[:, y_true != 1].mean(1)


def roc_curve__no_origin(y_true, scores):
    """Omits the first point."""
    cuts = np.r_[np.unique(scores)[::-1]]
    called = scores >= cuts[:, None]
    return called[:, y_true == 0].mean(1), called[:, y_true == 1].mean(1)


def roc_curve__strict(y_true, scores):
    """Counts a score equal to the cut as negative."""
    cuts = np.r_[np.inf, np.unique(scores)[::-1]]
    called = scores > cuts[:, None]
    return called[:, y_true == 0].mean(1), called[:, y_true == 1].mean(1)


def roc_curve__point_per_row(y_true, scores):
    """Repeats the point for tied scores."""
    cuts = np.r_[np.inf, np.sort(scores)[::-1]]
    called = scores >= cuts[:, None]
    return called[:, y_true == 0].mean(1), called[:, y_true == 1].mean(1)


def roc_curve__rounded_scores(y_true, scores):
    """Merges scores that are nearly equal."""
    scores = np.round(scores, 8)
    cuts = np.r_[np.inf, np.unique(scores)[::-1]]
    called = scores >= cuts[:, None]
    return called[:, y_true == 0].mean(1), called[:, y_true == 1].mean(1)


def roc_curve__starts_at_one(y_true, scores):
    """Assumes that the scores lie below 1."""
    cuts = np.r_[1.0, np.unique(scores)[::-1]]
    called = scores >= cuts[:, None]
    return called[:, y_true == 0].mean(1), called[:, y_true == 1].mean(1)


def roc_auc__ties_lose(y_true, scores):
    """Gives ties no credit."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = np.mean(d > 0)
    return auc


def roc_auc__hard_labels(y_true, scores):
    """Thresholds the scores first."""
    scores = (scores > 0.5).astype(int)
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = np.mean(d > 0) + np.mean(d == 0) / 2
    return auc


def roc_auc__flipped(y_true, scores):
    """Flips an area below one half."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = np.mean(d > 0) + np.mean(d == 0) / 2
    return max(auc, 1 - auc)


def roc_auc__ties_by_position(y_true, scores):
    """Ranks tied scores by position."""
    scores = np.argsort(np.argsort(scores, kind="stable"))
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    auc = np.mean(d > 0) + np.mean(d == 0) / 2
    return auc


def roc_auc__close_is_tied(y_true, scores):
    """Treats nearly equal scores as tied."""
    d = scores[y_true == 1][:, None] - scores[y_true == 0]
    d = np.where(np.isclose(d, 0), 0, d)
    auc = np.mean(d > 0) + np.mean(d == 0) / 2
    return auc
