"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def apply_threshold__inclusive(p, threshold):
    """Counts equality as positive."""
    return (p >= threshold).astype(int)


def apply_threshold__fixed_half(p, threshold):
    """Ignores the threshold."""
    return (p > 0.5).astype(int)


def apply_threshold__zero_is_missing(p, threshold):
    """Replaces a threshold of 0 with 0.5."""
    return (p > (threshold or 0.5)).astype(int)


def tpr_fpr__false_discovery(y_true, p, threshold):
    """Divides FP by the predicted positives."""
    hit, pos = p > threshold, y_true == 1
    tpr = (hit & pos).sum() / max(pos.sum(), 1)
    fpr = (hit & ~pos).sum() / max(hit.sum(), 1)
    return tpr, fpr


def tpr_fpr__inclusive(y_true, p, threshold):
    """Counts equality as positive."""
    hit, pos = p >= threshold, y_true == 1
    tpr = (hit & pos).sum() / max(pos.sum(), 1)
    fpr = (hit & ~pos).sum() / max((~pos).sum(), 1)
    return tpr, fpr


def tpr_fpr__joint_guard(y_true, p, threshold):
    """Gives two zeros when either class is absent."""
    hit, pos = p > threshold, y_true == 1
    tpr = (hit & pos).sum() / max(pos.sum(), 1)
    fpr = (hit & ~pos).sum() / max((~pos).sum(), 1)
    return (tpr, fpr) if pos.any() and not pos.all() else (0.0, 0.0)


def balanced_weights__two_classes(y):
    """Assumes two classes."""
    c = np.unique(y, return_counts=True)[1]
    return len(y) / (2 * c)


def balanced_weights__first_seen_order(y):
    """Orders the classes by first appearance."""
    c = np.array([np.sum(y == v) for v in dict.fromkeys(y)])
    return len(y) / (len(c) * c)


def balanced_weights__sorted_as_text(y):
    """Sorts integer labels as text."""
    c = np.unique(y.astype(str), return_counts=True)[1]
    return len(y) / (len(c) * c)


def best_threshold__accuracy(y_true, p, candidates):
    """Maximises accuracy."""
    scores = []
    for t in candidates:
        hit = p > t
        scores.append(np.mean(hit == y_true))
    return float(candidates[np.argmax(scores)])


def best_threshold__sorted_index(y_true, p, candidates):
    """Indexes the unsorted candidates by a sorted position."""
    scores = []
    for t in sorted(candidates):
        hit = p > t
        scores.append(2 * np.sum(hit & (y_true == 1)) / max(hit.sum() + y_true.sum(), 1))
    return float(candidates[np.argmax(scores)])


def best_threshold__rounded_f1(y_true, p, candidates):
    """Compares F1 rounded to two decimals."""
    scores = []
    for t in candidates:
        hit = p > t
        scores.append(2 * np.sum(hit & (y_true == 1)) / max(hit.sum() + y_true.sum(), 1))
    return float(candidates[np.argmax(np.round(scores, 2))])
