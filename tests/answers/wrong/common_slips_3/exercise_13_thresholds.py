"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return float(a / b) if b else 0.0


def _counts(t, p):
    return [int(np.sum((t == a) & (p == b))) for a in (0, 1) for b in (0, 1)]


def apply_threshold__fixed_half(p, threshold):
    """Ignores the threshold."""
    return (p > 0.5).astype(int)


def apply_threshold__inclusive(p, threshold):
    """Counts equality as positive."""
    return (p >= threshold).astype(int)


def apply_threshold__close_is_equal(p, threshold):
    """Treats nearly equal probabilities as equal."""
    return ((p > threshold) & ~np.isclose(p, threshold)).astype(int)


def tpr_fpr__false_discovery(y_true, p, threshold):
    """Divides FP by the predicted positives."""
    tn, fp, fn, tp = _counts(y_true, p > threshold)
    return _ratio(tp, tp + fn), _ratio(fp, fp + tp)


def tpr_fpr__specificity(y_true, p, threshold):
    """Returns the true negative rate second."""
    tn, fp, fn, tp = _counts(y_true, p > threshold)
    return _ratio(tp, tp + fn), _ratio(tn, fp + tn)


def tpr_fpr__one_minus_specificity(y_true, p, threshold):
    """Uses 1 - specificity, giving 1 without negatives."""
    tn, fp, fn, tp = _counts(y_true, p > threshold)
    return _ratio(tp, tp + fn), 1 - _ratio(tn, fp + tn)


def balanced_weights__two_classes(y):
    """Assumes two classes."""
    values, counts = np.unique(y, return_counts=True)
    return len(y) / (2 * counts)


def balanced_weights__first_seen_order(y):
    """Orders the classes by first appearance."""
    values, counts = np.unique(y, return_counts=True)
    return len(y) / (len(values) * counts[np.argsort(np.unique(y, return_index=True)[1])])


def balanced_weights__sorted_as_text(y):
    """Sorts integer labels as text."""
    values, counts = np.unique(y.astype(str), return_counts=True)
    return len(y) / (len(values) * counts)


def best_threshold__by_accuracy(y_true, p, candidates):
    """Maximises accuracy."""
    best, top = candidates[0], 0.0
    for t in candidates:
        tn, fp, fn, tp = _counts(y_true, p > t)
        score = (tp + tn) / len(p)
        if score > top:
            best, top = t, score
    return best


def best_threshold__top_not_updated(y_true, p, candidates):
    """Never updates the best score."""
    best, top = candidates[0], 0.0
    for t in candidates:
        tn, fp, fn, tp = _counts(y_true, p > t)
        score = _ratio(2 * tp, 2 * tp + fp + fn)
        if score > top:
            best = t
    return best


def best_threshold__default_half(y_true, p, candidates):
    """Returns 0.5 when every F1 is 0."""
    best, top = 0.5, 0.0
    for t in candidates:
        tn, fp, fn, tp = _counts(y_true, p > t)
        score = _ratio(2 * tp, 2 * tp + fp + fn)
        if score > top:
            best, top = t, score
    return best
