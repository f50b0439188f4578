"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _f1(y, predicted):
    return _ratio(2 * np.sum(y * predicted), np.sum(y) + np.sum(predicted))


def confusion_matrix__inferred_labels(y_true, y_pred):
    """Wrong when both vectors hold only ones."""
    low = min(y_true.min(), y_pred.min())
    y_true, y_pred = y_true - low, y_pred - low
    return np.bincount(2 * y_true + y_pred, minlength=4).reshape(2, 2)


def confusion_matrix__resized(y_true, y_pred):
    """Wrong when there is no true positive and the short count vector is recycled."""
    return np.resize(np.bincount(2 * y_true + y_pred), (2, 2))


def accuracy__shared_guard(y_true, y_pred):
    """Wrong when both vectors hold only zeros."""
    if not (y_true.any() or y_pred.any()):
        return 0.0
    return np.mean(y_true == y_pred)


def accuracy__table_trace(y_true, y_pred):
    """Wrong when one vector holds only ones."""
    a = np.unique(y_true, return_inverse=True)[1]
    b = np.unique(y_pred, return_inverse=True)[1]
    return np.mean(a == b)


def precision__any_index(y_true, y_pred):
    """Wrong when only row 0 is predicted positive."""
    rows = np.flatnonzero(y_pred)
    return y_true[rows].mean() if rows.any() else 0.0


def precision__byte_dot(y_true, y_pred):
    """Wrong when there are more than 255 true positives."""
    return _ratio(int(y_true.astype(np.uint8) @ y_pred.astype(np.uint8)), y_pred.sum())


def recall__single_class(y_true, y_pred):
    """Wrong when every row is truly positive."""
    if len(np.unique(y_true)) < 2:
        return 0.0
    return _ratio(np.sum(y_true * y_pred), y_true.sum())


def recall__last_count(y_true, y_pred):
    """Wrong when there are positive rows and all of them are missed."""
    found = y_pred[y_true == 1]
    return np.bincount(found)[-1] / len(found) if len(found) else 0.0


def f1__floored_sum(y_true, y_pred):
    """Wrong when precision and recall add up to less than 0.01 but not 0."""
    tp = np.sum(y_true * y_pred)
    p = _ratio(tp, y_pred.sum())
    r = _ratio(tp, y_true.sum())
    return 2 * p * r / (p + r) if round(p + r, 2) else 0.0


def f1__no_errors(y_true, y_pred):
    """Wrong when both vectors hold only zeros."""
    if np.array_equal(y_true, y_pred):
        return 1.0
    return _f1(y_true, y_pred)
