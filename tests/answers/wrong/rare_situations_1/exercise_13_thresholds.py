"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _f1(y_true, predicted):
    return 2 * np.sum(predicted & (y_true == 1)) / max(predicted.sum() + y_true.sum(), 1)


def _share(flags):
    return float(flags.mean()) if len(flags) else 0.0


def apply_threshold__close_counts_as_equal(p, threshold):
    """Treats values close to the threshold as equal to it; wrong just above it."""
    return ((p > threshold) & ~np.isclose(p, threshold)).astype(int)


def apply_threshold__zero_threshold_replaced(p, threshold):
    """Falls back to 0.5 with `threshold or 0.5`; wrong at a threshold of 0."""
    return (p > (threshold or 0.5)).astype(int)


def tpr_fpr__negatives_strictly_below(y_true, p, threshold):
    """Counts true negatives with <; wrong when a negative row sits on the threshold."""
    negatives = p[y_true == 0]
    fpr = 1 - _share(negatives < threshold) if len(negatives) else 0.0
    return _share(p[y_true == 1] > threshold), fpr


def tpr_fpr__one_guard_for_both(y_true, p, threshold):
    """Returns two zeros if either class is absent, though one rate is still defined."""
    if y_true.all() or not y_true.any():
        return 0.0, 0.0
    return _share(p[y_true == 1] > threshold), _share(p[y_true == 0] > threshold)


def balanced_weights__labels_sorted_as_text(y):
    """Sorts the labels as text; wrong for integer labels such as 2 and 10."""
    counts = np.unique(y.astype(str), return_counts=True)[1]
    return len(y) / (len(counts) * counts)


def balanced_weights__at_least_two_classes(y):
    """Assumes at least two classes; gives 0.5 instead of 1 for a single class."""
    counts = np.unique(y, return_counts=True)[1]
    return len(y) / (max(len(counts), 2) * counts)


def best_threshold__rounded_scores(y_true, p, candidates):
    """Compares F1 at two decimals; wrong when an earlier candidate is nearly as good."""
    scores = [round(_f1(y_true, p > t), 2) for t in candidates]
    return candidates[int(np.argmax(scores))]


def best_threshold__zero_is_unset(y_true, p, candidates):
    """Tests `not best` for no candidate yet, so a winning threshold of 0 is overwritten."""
    best, best_score = None, 0.0
    for t in candidates:
        score = _f1(y_true, p > t)
        if not best or score > best_score:
            best, best_score = t, score
    return best
