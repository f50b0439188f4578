"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def roc_curve__start_at_max_plus_one(y_true, scores):
    """Wrong when the top score is so large that adding 1 changes nothing."""
    cuts = np.r_[scores.max() + 1, np.unique(scores)[::-1]]
    called = scores >= cuts[:, None]
    return called[:, y_true == 0].mean(axis=1), called[:, y_true == 1].mean(axis=1)


def roc_curve__scores_to_probabilities(y_true, scores):
    """Wrong when scores are so large that the sigmoid saturates."""
    scores = _sigmoid(scores)
    cuts = np.unique(scores)[::-1]
    fpr = [np.mean(scores[y_true == 0] >= s) for s in cuts]
    tpr = [np.mean(scores[y_true == 1] >= s) for s in cuts]
    return np.r_[0, fpr], np.r_[0, tpr]


def roc_auc__tolerant_ties(y_true, scores):
    """Wrong when a positive scores barely below a negative."""
    positive, negative = scores[y_true == 1][:, None], scores[y_true == 0]
    return float(
        np.mean(
            (positive > negative)
            + 0.5
            * ((positive <= negative) & np.isclose(positive, negative, rtol=1e-12, atol=1e-12))
        )
    )


def roc_auc__rescaled_scores(y_true, scores):
    """Wrong when all scores are equal."""
    scores = (scores - scores.min()) / np.ptp(scores)
    positive, negative = scores[y_true == 1][:, None], scores[y_true == 0]
    return float(np.mean((positive > negative) + 0.5 * (positive == negative)))
