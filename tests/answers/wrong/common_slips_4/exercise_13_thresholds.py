"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def apply_threshold__counts_equality_as_positive(p, threshold):
    """Counts equality as positive."""
    return (p >= threshold).astype(int)


def apply_threshold__always_cuts_at_one_half(p, threshold):
    """Always cuts at one half."""
    return (p > 0.5).astype(int)


def apply_threshold__replaces_zero_threshold_by_default(p, threshold):
    """Replaces a zero threshold by the default."""
    return (p > (threshold or 0.5)).astype(int)


def tpr_fpr__returns_rates_swapped(y_true, p, threshold):
    """Returns the rates swapped."""
    h = p > threshold
    tp, fp = np.sum(h & (y_true == 1)), np.sum(h & (y_true == 0))
    pos, neg = np.sum(y_true == 1), np.sum(y_true == 0)
    return fp / max(neg, 1), tp / max(pos, 1)


def tpr_fpr__divides_false_alarms_by_all_alarms(y_true, p, threshold):
    """Divides false alarms by all alarms."""
    h = p > threshold
    tp, fp = np.sum(h & (y_true == 1)), np.sum(h & (y_true == 0))
    pos, neg = np.sum(y_true == 1), np.sum(y_true == 0)
    return tp / max(pos, 1), fp / max(tp + fp, 1)


def tpr_fpr__zeroes_both_rates_if_class_is_absent(y_true, p, threshold):
    """Zeroes both rates if a class is absent."""
    h = p > threshold
    tp, fp = np.sum(h & (y_true == 1)), np.sum(h & (y_true == 0))
    pos, neg = np.sum(y_true == 1), np.sum(y_true == 0)
    if not pos or not neg:
        return 0.0, 0.0
    return tp / max(pos, 1), fp / max(neg, 1)


def balanced_weights__assumes_two_classes(y):
    """Assumes two classes."""
    c = np.unique(y, return_counts=True)[1]
    return len(y) / (2 * c)


def balanced_weights__orders_by_first_appearance(y):
    """Orders by first appearance."""
    c = np.array([np.sum(y == v) for v in dict.fromkeys(y)])
    return len(y) / (len(c) * c)


def balanced_weights__sorts_integer_labels_as_text(y):
    """Sorts integer labels as text."""
    c = np.unique(y.astype(str), return_counts=True)[1]
    return len(y) / (len(c) * c)


def best_threshold__maximises_accuracy(y_true, p, candidates):
    """Maximises accuracy."""
    scores = []
    for t in candidates:
        h = p > t
        scores.append(np.mean(h == y_true))
    return float(candidates[np.argmax(scores)])


def best_threshold__indexes_unsorted_candidates_after_sorting(y_true, p, candidates):
    """Indexes the unsorted candidates after sorting."""
    scores = []
    for t in sorted(candidates):
        h = p > t
        scores.append(2 * np.sum(h * y_true) / max(h.sum() + y_true.sum(), 1))
    return float(candidates[np.argmax(scores)])


def best_threshold__compares_rounded_scores(y_true, p, candidates):
    """Compares rounded scores."""
    scores = []
    for t in candidates:
        h = p > t
        scores.append(2 * np.sum(h * y_true) / max(h.sum() + y_true.sum(), 1))
    return float(candidates[np.argmax(np.round(scores, 2))])
