"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _f1(y, predicted):
    return _ratio(2 * np.sum(y * predicted), np.sum(y) + np.sum(predicted))


def apply_threshold__tolerant(p, threshold):
    """Wrong when a probability is barely above the threshold."""
    return (p - threshold > 1e-12).astype(int)


def apply_threshold__ceiling(p, threshold):
    """Wrong when a probability is 0 and the threshold is 1."""
    return np.ceil(p - threshold).astype(int)


def tpr_fpr__corner_shortcut(y_true, p, threshold):
    """Wrong when every row is called positive and one class is absent."""
    called = p > threshold
    if called.all():
        return 1.0, 1.0
    return _ratio(called[y_true == 1].sum(), np.sum(y_true == 1)), _ratio(
        called[y_true == 0].sum(), np.sum(y_true == 0)
    )


def tpr_fpr__single_precision(y_true, p, threshold):
    """Wrong when a probability is within 1e-8 above the threshold."""
    called = p.astype(np.float32) > np.float32(threshold)
    return _ratio(called[y_true == 1].sum(), np.sum(y_true == 1)), _ratio(
        called[y_true == 0].sum(), np.sum(y_true == 0)
    )


def balanced_weights__capped(y):
    """Wrong when a class has a weight above 100."""
    s = _shares(y)
    return np.minimum(1 / (len(s) * s), 100)


def balanced_weights__case_blind_order(y):
    """Wrong when string labels mix upper and lower case."""
    labels = sorted(set(y.tolist()), key=lambda v: v.lower() if isinstance(v, str) else v)
    return [len(y) / (len(labels) * np.sum(y == v)) for v in labels]


def best_threshold__inside_range(y_true, p, candidates):
    """Wrong when calling every row positive is the best choice."""
    scores = [_f1(y_true, p > t) if t >= p.min() else -1 for t in candidates]
    return candidates[np.argmax(scores)]


def best_threshold__rounded_scores(y_true, p, candidates):
    """Wrong when the two best F1 values agree to three decimals."""
    scores = [_f1(y_true, p > t) for t in candidates]
    return candidates[np.argmax(np.round(scores, 3))]
