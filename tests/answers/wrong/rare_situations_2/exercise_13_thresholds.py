"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def apply_threshold__close_is_equal(p, threshold):
    """Wrong when a probability is barely above the threshold."""
    return ((p > threshold) & ~np.isclose(p, threshold)).astype(int)


def apply_threshold__ceiling(p, threshold):
    """Wrong when p is 0 and the threshold is 1."""
    return np.abs(np.ceil(p - threshold)).astype(int)


def tpr_fpr__single_precision(y_true, p, threshold):
    """Wrong when a probability is within 1e-8 of the threshold."""
    called = p.astype(np.float32) > threshold
    return tuple(float(called[y_true == c].mean()) if c in y_true else 0.0 for c in (1, 0))


def tpr_fpr__zero_threshold(y_true, p, threshold):
    """Wrong when the threshold is 0 and so is a probability."""
    if threshold <= 0:
        return float(1 in y_true), float(0 in y_true)
    called = p > threshold
    return tuple(float(called[y_true == c].mean()) if c in y_true else 0.0 for c in (1, 0))


def balanced_weights__text_order(y):
    """Wrong when integer labels sort differently as text."""
    counts = np.unique(y.astype(str), return_counts=True)[1]
    return len(y) / (len(counts) * counts)


def balanced_weights__weight_cap(y):
    """Wrong when a class is extremely rare."""
    counts = np.unique(y, return_counts=True)[1]
    return np.minimum(len(y) / (len(counts) * counts), 100.0)


def best_threshold__rounded_scores(y_true, p, candidates):
    """Wrong when the two best F1 values differ by less than 1e-4."""
    scores = [2 * y_true[p > t].sum() / max(y_true.sum() + (p > t).sum(), 1) for t in candidates]
    return float(candidates[np.argmax(np.round(scores, 4))])


def best_threshold__inner_only(y_true, p, candidates):
    """Wrong when the best candidate is 0."""
    inner = candidates[(candidates > 0) & (candidates < 1)]
    if len(inner):
        candidates = inner
    scores = [2 * y_true[p > t].sum() / max(y_true.sum() + (p > t).sum(), 1) for t in candidates]
    return float(candidates[np.argmax(scores)])
