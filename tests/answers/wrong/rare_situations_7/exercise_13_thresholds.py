"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _counts(y):
    return np.unique(y, return_counts=True)[1]


def _f1(y_true, called):
    return 2 * np.sum(called & (y_true == 1)) / max(called.sum() + y_true.sum(), 1)


def apply_threshold__tolerant_equality(p, threshold):
    """Wrong when a probability is barely above the threshold."""
    return ((p > threshold) & ~np.isclose(p, threshold)).astype(int)


def apply_threshold__overwrite_twice(p, threshold):
    """Wrong when the threshold is 0 and a probability is too."""
    labels = p.astype(float)
    labels[labels <= threshold] = 0
    labels[labels >= threshold] = 1
    return labels.astype(int)


def tpr_fpr__corner_shortcut(y_true, p, threshold):
    """Wrong when all rows are called positive and one class is absent."""
    called = p > threshold
    if called.all():
        return 1.0, 1.0
    tpr = called[y_true == 1].sum() / max(np.sum(y_true == 1), 1)
    fpr = called[y_true == 0].sum() / max(np.sum(y_true == 0), 1)
    return tpr, fpr


def tpr_fpr__default_threshold(y_true, p, threshold):
    """Wrong when the threshold is 0."""
    called = p > (threshold or 0.5)
    tpr = called[y_true == 1].sum() / max(np.sum(y_true == 1), 1)
    fpr = called[y_true == 0].sum() / max(np.sum(y_true == 0), 1)
    return tpr, fpr


def balanced_weights__alphabetical_order(y):
    """Wrong when string labels mix upper and lower case."""
    counts = np.array(
        [
            np.sum(y == c)
            for c in sorted(set(y), key=lambda c: c.lower() if isinstance(c, str) else c)
        ]
    )
    return len(y) / (len(counts) * counts)


def balanced_weights__bincount_for_integers(y):
    """Wrong when an integer label is negative."""
    counts = np.bincount(y) if y.dtype.kind == "i" else _counts(y)
    counts = counts[counts > 0]
    return len(y) / (len(counts) * counts)


def best_threshold__inside_score_range(y_true, p, candidates):
    """Wrong when the best candidate lies below every probability."""
    inside = candidates[candidates >= p.min()]
    candidates = inside if len(inside) else candidates
    return max(candidates, key=lambda t: _f1(y_true, p > t))


def best_threshold__rounded_scores(y_true, p, candidates):
    """Wrong when the two best F1 values agree to three decimals."""
    return max(candidates, key=lambda t: round(_f1(y_true, p > t), 3))
