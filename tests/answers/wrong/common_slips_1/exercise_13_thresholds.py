"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _cells(y_true, y_pred):
    return np.bincount((2 * y_true + y_pred).astype(int), minlength=4)


def _f1(y_true, y_pred):
    return _ratio(2 * np.sum(y_true * y_pred), y_true.sum() + y_pred.sum())


def apply_threshold__inclusive(p, threshold):
    """Counts equality as positive."""
    return (p >= threshold).astype(int)


def apply_threshold__fixed_half(p, threshold):
    """Ignores the threshold."""
    return (p > 0.5).astype(int)


def apply_threshold__reversed(p, threshold):
    """Marks the low probabilities."""
    return (p <= threshold).astype(int)


def apply_threshold__in_place(p, threshold):
    """Overwrites the probabilities."""
    p[:] = p > threshold
    return p.astype(int)


def apply_threshold__zero_replaced(p, threshold):
    """Replaces a threshold of zero with a default."""
    return (p > (threshold or 0.5)).astype(int)


def tpr_fpr__swapped(y_true, p, threshold):
    """Returns the FPR first."""
    tn, fp, fn, tp = _cells(y_true, p > threshold)
    return _ratio(fp, fp + tn), _ratio(tp, tp + fn)


def tpr_fpr__specificity(y_true, p, threshold):
    """Returns the true negative rate."""
    tn, fp, fn, tp = _cells(y_true, p > threshold)
    return _ratio(tp, tp + fn), _ratio(tn, fp + tn)


def tpr_fpr__by_predictions(y_true, p, threshold):
    """Swaps misses and false alarms."""
    tn, fn, fp, tp = _cells(y_true, p > threshold)
    return _ratio(tp, tp + fn), _ratio(fp, fp + tn)


def tpr_fpr__inclusive(y_true, p, threshold):
    """Counts equality as positive."""
    tn, fp, fn, tp = _cells(y_true, p >= threshold)
    return _ratio(tp, tp + fn), _ratio(fp, fp + tn)


def tpr_fpr__nan_for_one_class(y_true, p, threshold):
    """Does not guard the zero denominators."""
    tn, fp, fn, tp = _cells(y_true, p > threshold)
    return np.divide(tp, tp + fn), np.divide(fp, fp + tn)


def balanced_weights__no_class_count(y):
    """Omits the number of classes."""
    counts = np.unique(y, return_counts=True)[1]
    return len(y) / (counts)


def balanced_weights__two_classes(y):
    """Assumes two classes."""
    counts = np.unique(y, return_counts=True)[1]
    return len(y) / (2 * counts)


def balanced_weights__per_row(y):
    """Returns one weight per row."""
    counts = np.unique(y, return_counts=True)[1]
    return len(y) / (len(counts) * counts)[np.unique(y, return_inverse=True)[1]]


def balanced_weights__first_seen_order(y):
    """Orders the classes by first appearance."""
    counts = np.array([np.sum(y == c) for c in dict.fromkeys(y)])
    return len(y) / (len(counts) * counts)


def balanced_weights__sorted_as_text(y):
    """Sorts integer labels as text."""
    counts = np.unique(y.astype(str), return_counts=True)[1]
    return len(y) / (len(counts) * counts)


def best_threshold__index(y_true, p, candidates):
    """Returns the index."""
    scores = [_f1(y_true, p > t) for t in candidates]
    return np.argmax(scores)


def best_threshold__accuracy(y_true, p, candidates):
    """Maximises accuracy."""
    scores = [np.mean(y_true == (p > t)) for t in candidates]
    return candidates[np.argmax(scores)]


def best_threshold__inclusive(y_true, p, candidates):
    """Counts equality as positive."""
    scores = [_f1(y_true, p >= t) for t in candidates]
    return candidates[np.argmax(scores)]


def best_threshold__default_when_zero(y_true, p, candidates):
    """Returns 0.5 when every F1 is zero."""
    scores = [_f1(y_true, p > t) for t in candidates]
    return candidates[np.argmax(scores)] if max(scores) > 0 else 0.5


def best_threshold__sorts_in_place(y_true, p, candidates):
    """Sorts the caller's candidates."""
    candidates.sort()
    scores = [_f1(y_true, p > t) for t in candidates]
    return candidates[np.argmax(scores)]
