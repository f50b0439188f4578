"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def confusion_matrix__pads_single_class(y_true, y_pred):
    """Wrong when both vectors hold only ones."""
    if len(np.union1d(y_true, y_pred)) == 1:
        return np.array([[len(y_true), 0], [0, 0]])
    return np.bincount(2 * y_true + y_pred, minlength=4).reshape(2, 2)


def confusion_matrix__byte_counts(y_true, y_pred):
    """Wrong when a cell counts more than 255 rows."""
    return np.bincount(2 * y_true + y_pred, minlength=4).reshape(2, 2).astype(np.uint8)


def accuracy__no_positives_guard(y_true, y_pred):
    """Wrong when neither vector holds a 1."""
    if not (y_true.any() or y_pred.any()):
        return 0.0
    return float(np.mean(y_true == y_pred))


def accuracy__separate_encodings(y_true, y_pred):
    """Wrong when exactly one vector holds only ones."""
    y_true, y_pred = (np.unique(v, return_inverse=True)[1] for v in (y_true, y_pred))
    return float(np.mean(y_true == y_pred))


def precision__perfect_shortcut(y_true, y_pred):
    """Wrong when both vectors hold only zeros."""
    if np.array_equal(y_true, y_pred):
        return 1.0
    return _ratio(np.sum(y_true * y_pred), y_pred.sum())


def precision__any_of_indices(y_true, y_pred):
    """Wrong when row 0 is the only predicted positive, and is right."""
    if not np.flatnonzero(y_pred).any():
        return 0.0
    return _ratio(np.sum(y_true * y_pred), y_pred.sum())


def recall__needs_two_classes(y_true, y_pred):
    """Wrong when every row is truly positive."""
    if len(np.unique(y_true)) < 2:
        return 0.0
    return _ratio(np.sum(y_true * y_pred), y_true.sum())


def recall__one_minus_miss_rate(y_true, y_pred):
    """Wrong when no row is truly positive."""
    return 1 - _ratio(np.sum(y_true > y_pred), y_true.sum())


def f1__any_empty_margin(y_true, y_pred):
    """Wrong when every row is predicted positive."""
    tp = np.sum(y_true * y_pred)
    if y_pred.sum() in (0, len(y_pred)):
        return 0.0
    return _ratio(2 * tp, y_true.sum() + y_pred.sum())


def f1__floored_sum(y_true, y_pred):
    """Wrong when precision and recall add up to less than 0.01."""
    tp = np.sum(y_true * y_pred)
    p, r = _ratio(tp, y_pred.sum()), _ratio(tp, y_true.sum())
    return 2 * p * r / max(p + r, 0.01)
