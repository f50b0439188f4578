"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def roc_curve__top_plus_one(y_true, scores):
    """Wrong when the top score is so large that adding 1 changes nothing."""
    cuts = np.r_[scores.max() + 1, np.unique(scores)[::-1]]
    return tuple([np.mean(scores[y_true == c] >= s) for s in cuts] for c in (0, 1))


def roc_curve__diff_with_zero(y_true, scores):
    """Wrong when the lowest score is exactly 0."""
    order = np.argsort(-scores)
    ends = np.flatnonzero(np.diff(scores[order], append=0))
    counts = [np.cumsum(y_true[order] == c) for c in (0, 1)]
    return tuple(np.r_[0, count[ends] / count[-1]] for count in counts)


def roc_auc__squashes_first(y_true, scores):
    """Wrong when large scores all saturate the sigmoid."""
    scores = _sigmoid(scores)
    high, low = scores[y_true == 1][:, None], scores[y_true == 0]
    return np.mean((high > low) + 0.5 * (high == low))


def roc_auc__ties_by_value(y_true, scores):
    """Wrong when a score shared by both classes occurs three times or more."""
    high, low = scores[y_true == 1], scores[y_true == 0]
    wins = np.sum(high[:, None] > low) + 0.5 * len(np.intersect1d(high, low))
    return wins / (len(high) * len(low))
