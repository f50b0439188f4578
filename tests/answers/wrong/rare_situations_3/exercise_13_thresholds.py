"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def apply_threshold__close_is_equal(p, threshold):
    """Wrong when a probability is barely above the threshold."""
    return ((p > threshold) & ~np.isclose(p, threshold)).astype(int)


def apply_threshold__zero_accepts_all(p, threshold):
    """Wrong when the threshold is 0 and so is a probability."""
    if threshold <= 0:
        return np.ones(len(p), dtype=int)
    return (p > threshold).astype(int)


def tpr_fpr__from_specificity(y_true, p, threshold):
    """Wrong when there is no negative row."""
    called = p > threshold
    positive = y_true == 1
    return _ratio(called[positive].sum(), positive.sum()), 1 - _ratio(
        (~called[~positive]).sum(), (~positive).sum()
    )


def tpr_fpr__hard_labels_pass(y_true, p, threshold):
    """Wrong when all probabilities are 0 or 1 and the threshold is 1."""
    called = p == 1 if np.isin(p, (0, 1)).all() else p > threshold
    return tuple(_ratio(called[y_true == c].sum(), np.sum(y_true == c)) for c in (1, 0))


def balanced_weights__at_least_binary(y):
    """Wrong when there is a single class."""
    counts = np.unique(y, return_counts=True)[1]
    return len(y) / (max(len(counts), 2) * counts)


def balanced_weights__sorted_as_text(y):
    """Wrong when integer labels sort differently as text."""
    counts = np.unique(y.astype(str), return_counts=True)[1]
    return len(y) / (len(counts) * counts)


def best_threshold__skips_trivial(y_true, p, candidates):
    """Wrong when calling every row positive is best."""

    def score(t):
        called = p > t
        if called.all():
            return 0.0
        return _ratio(2 * np.sum(called * y_true), called.sum() + y_true.sum())

    return max(candidates, key=score)


def best_threshold__rounded_scores(y_true, p, candidates):
    """Wrong when the best two F1 scores agree to three decimals."""

    def score(t):
        called = p > t
        return _ratio(2 * np.sum(called * y_true), called.sum() + y_true.sum())

    return max(candidates, key=lambda t: round(score(t), 3))
