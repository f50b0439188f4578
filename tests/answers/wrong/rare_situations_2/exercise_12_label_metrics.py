"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def confusion_matrix__index_by_present(y_true, y_pred):
    """Wrong when both vectors hold only ones."""
    y_true, y_pred = np.unique(np.r_[y_true, y_pred], return_inverse=True)[1].reshape(2, -1)
    return np.bincount(2 * y_true + y_pred, minlength=4).reshape(2, 2)


def confusion_matrix__short_counts(y_true, y_pred):
    """Wrong when a count exceeds 32767."""
    return np.bincount(2 * y_true + y_pred, minlength=4).reshape(2, 2).astype(np.int16)


def accuracy__no_positives(y_true, y_pred):
    """Wrong when both vectors hold only zeros."""
    if not (y_true.any() or y_pred.any()):
        return 0.0
    return float(np.mean(y_true == y_pred))


def accuracy__second_count(y_true, y_pred):
    """Wrong when every prediction is right or every one is wrong."""
    return float(np.unique(y_true == y_pred, return_counts=True)[1][-1] / len(y_true))


def precision__any_index(y_true, y_pred):
    """Wrong when only row 0 is predicted positive."""
    called = y_true[y_pred == 1]
    return float(called.mean()) if np.flatnonzero(y_pred).any() else 0.0


def precision__equal_is_perfect(y_true, y_pred):
    """Wrong when both vectors hold only zeros."""
    if np.array_equal(y_true, y_pred):
        return 1.0
    called = y_true[y_pred == 1]
    return float(called.mean()) if len(called) else 0.0


def recall__one_class_guard(y_true, y_pred):
    """Wrong when every row is truly positive."""
    found = y_pred[y_true == 1]
    return float(found.mean()) if len(np.unique(y_true)) > 1 else 0.0


def recall__highest_label(y_true, y_pred):
    """Wrong when no row is positive but some are predicted so."""
    found = y_pred[y_true == y_true.max()]
    return float(found.mean()) if len(found) else 0.0


def f1__narrow_dot(y_true, y_pred):
    """Wrong when int8 labels have over 127 true positives."""
    tp = int(y_true @ y_pred)
    return float(2 * tp / (y_true.sum() + y_pred.sum())) if tp else 0.0


def f1__denominator_floor(y_true, y_pred):
    """Wrong when precision and recall add up to less than 1."""
    tp = np.sum(y_true * y_pred)
    p, r = tp / max(y_pred.sum(), 1), tp / max(y_true.sum(), 1)
    return float(2 * p * r / max(p + r, 1))
