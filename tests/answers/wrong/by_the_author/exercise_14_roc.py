"""Model-written wrong answers, written with the checks in view."""

import numpy as np


def roc_auc__larger_side(y_true, scores):
    """Turns an area below one half over."""
    gaps = np.subtract.outer(scores[y_true == 1], scores[y_true == 0])
    return 0.5 + abs(np.sign(gaps).mean()) / 2


def roc_auc__larger_side_of_plain_ranks(y_true, scores):
    """Turns an area below one half over, and breaks ties by the order of the rows."""
    ranks = scores.argsort(kind="stable").argsort()
    area = np.greater.outer(ranks[y_true == 1], ranks[y_true == 0]).mean()
    return area if area > 0.5 else 1 - area
