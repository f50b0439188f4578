"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def _f1(y, predicted):
    return _ratio(2 * np.sum(y * predicted), y.sum() + predicted.sum())


def apply_threshold__two_passes(p, threshold):
    """Wrong when the threshold is 1."""
    labels = p.copy()
    labels[labels > threshold] = 1
    labels[labels < 1] = 0
    return labels.astype(int)


def apply_threshold__tolerant_equality(p, threshold):
    """Wrong when a probability lies only just above the threshold."""
    return ((p > threshold) & ~np.isclose(p, threshold)).astype(int)


def tpr_fpr__one_guard_for_both(y_true, p, threshold):
    """Wrong when only one class occurs and some rows are called positive."""
    called = p > threshold
    if y_true.min() == y_true.max():
        return 0.0, 0.0
    return called[y_true == 1].mean(), called[y_true == 0].mean()


def tpr_fpr__strict_on_both_sides(y_true, p, threshold):
    """Wrong when a negative row lies exactly on the threshold."""
    called = p > threshold
    tpr = _ratio(np.sum(called & (y_true == 1)), np.sum(y_true == 1))
    fpr = _ratio(np.sum(called & (y_true == 0)), np.sum((y_true == 0) & (called | (p < threshold))))
    return tpr, fpr


def balanced_weights__sorted_as_text(y):
    """Wrong when integer labels have different numbers of digits."""
    counts = np.unique(y.astype(str), return_counts=True)[1]
    return len(y) / (len(counts) * counts)


def balanced_weights__at_least_two_classes(y):
    """Wrong when there is a single class."""
    counts = np.unique(y, return_counts=True)[1]
    return len(y) / (max(len(counts), 2) * counts)


def best_threshold__keeps_default(y_true, p, candidates):
    """Wrong when every candidate has an F1 of 0."""
    best, best_score = 0.5, 0.0
    for t in candidates:
        score = _f1(y_true, p > t)
        if score > best_score:
            best, best_score = t, score
    return best


def best_threshold__skips_trivial_candidates(y_true, p, candidates):
    """Wrong when calling every row positive is best."""
    useful = [t for t in candidates if p.min() <= t < p.max()] or candidates
    return max(useful, key=lambda t: _f1(y_true, p > t))
