"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _f1(y_true, predicted):
    total = y_true.sum() + predicted.sum()
    return 2 * np.sum(y_true * predicted) / total if total else 0.0


def apply_threshold__threshold_default(p, threshold):
    """Wrong when the threshold is 0."""
    return (p > (threshold or 0.5)).astype(int)


def apply_threshold__close_is_equal(p, threshold):
    """Wrong when a probability is only just above the threshold."""
    return ((p > threshold) & ~np.isclose(p, threshold)).astype(int)


def tpr_fpr__one_minus_specificity(y_true, p, threshold):
    """Wrong when there is no negative row."""
    called = p > threshold
    tpr = np.sum(called & (y_true == 1)) / max(np.sum(y_true == 1), 1)
    specificity = np.sum(~called & (y_true == 0)) / max(np.sum(y_true == 0), 1)
    return tpr, 1 - specificity


def tpr_fpr__through_odds(y_true, p, threshold):
    """Wrong when the threshold is exactly 1."""
    called = p / (1 - p) > float(threshold) / (1 - float(threshold))
    return tuple(called[y_true == c].mean() if np.any(y_true == c) else 0.0 for c in (1, 0))


def balanced_weights__bincount(y):
    """Wrong when an integer label is negative."""
    counts = np.bincount(y) if y.dtype.kind == "i" else np.unique_counts(y).counts
    counts = counts[counts > 0]
    return len(y) / (len(counts) * counts)


def balanced_weights__casefold_order(y):
    """Wrong when string labels mix upper and lower case."""
    classes = sorted(set(y.tolist()), key=lambda c: c.lower() if isinstance(c, str) else c)
    counts = np.array([np.sum(y == c) for c in classes])
    return len(y) / (len(counts) * counts)


def best_threshold__none_if_zero(y_true, p, candidates):
    """Wrong when every candidate has an F1 of 0."""
    best, best_score = None, 0.0
    for t in candidates:
        score = _f1(y_true, p > t)
        if score > best_score:
            best, best_score = t, score
    return best


def best_threshold__inside_range(y_true, p, candidates):
    """Wrong when the best candidate lies below every probability."""
    useful = [t for t in candidates if p.min() <= t <= p.max()] or list(candidates)
    return max(useful, key=lambda t: _f1(y_true, p > t))
