"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def _f1(y, called):
    return _ratio(2 * np.sum(called & (y == 1)), np.sum(called) + np.sum(y))


def apply_threshold__ceiling(p, threshold):
    """Wrong when the threshold is 1 and a probability is 0."""
    return np.ceil(p - threshold).astype(int)


def apply_threshold__tolerant_tie(p, threshold):
    """Wrong when a probability is only just above the threshold."""
    return ((p > threshold) & ~np.isclose(p, threshold)).astype(int)


def tpr_fpr__shared_guard(y_true, p, threshold):
    """Wrong when only one class occurs and some row is called positive."""
    if y_true.min() == y_true.max():
        return 0.0, 0.0
    called = p > threshold
    return tuple(_ratio(called[y_true == c].sum(), np.sum(y_true == c)) for c in (1, 0))


def tpr_fpr__zero_calls_all(y_true, p, threshold):
    """Wrong when the threshold is 0 and a probability is exactly 0."""
    if threshold <= 0:
        return float(np.any(y_true == 1)), float(np.any(y_true == 0))
    called = p > threshold
    return tuple(_ratio(called[y_true == c].sum(), np.sum(y_true == c)) for c in (1, 0))


def balanced_weights__text_order(y):
    """Wrong when integer labels sort differently as text."""
    counts = np.unique(y.astype(str), return_counts=True)[1]
    return len(y) / (len(counts) * counts)


def balanced_weights__at_least_binary(y):
    """Wrong when there is only one class."""
    counts = np.unique(y, return_counts=True)[1]
    return len(y) / (max(len(counts), 2) * counts)


def best_threshold__default_half(y_true, p, candidates):
    """Wrong when every candidate has an F1 of 0."""
    best, best_f1 = 0.5, 0.0
    for t in candidates:
        score = _f1(y_true, p > t)
        if score > best_f1:
            best, best_f1 = t, score
    return best


def best_threshold__stops_when_none_called(y_true, p, candidates):
    """Wrong when a candidate above every probability precedes the best."""
    best, best_f1 = candidates[0], -1.0
    for t in candidates:
        if not np.any(p > t):
            break
        score = _f1(y_true, p > t)
        if score > best_f1:
            best, best_f1 = t, score
    return best
