"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def confusion_matrix__no_minlength(y_true, y_pred):
    """Wrong when there is no true positive."""
    return np.bincount(2 * y_true + y_pred).reshape(2, 2)


def confusion_matrix__byte_counts(y_true, y_pred):
    """Wrong when a cell counts more than 255 rows."""
    counts = np.zeros((2, 2), dtype=np.uint8)
    np.add.at(counts, (y_true, y_pred), 1)
    return counts


def accuracy__crosstab_trace(y_true, y_pred):
    """Wrong when the predictions are all 1 while both classes occur."""
    return np.trace(pd.crosstab(y_true, y_pred).to_numpy()) / len(y_true)


def accuracy__last_count(y_true, y_pred):
    """Wrong when every prediction is wrong."""
    return np.unique(y_true == y_pred, return_counts=True)[1][-1] / len(y_true)


def precision__perfect_shortcut(y_true, y_pred):
    """Wrong when both vectors hold only zeros."""
    if np.array_equal(y_true, y_pred):
        return 1.0
    return _ratio(np.sum(y_true * y_pred), y_pred.sum())


def precision__any_of_indices(y_true, y_pred):
    """Wrong when only row 0 is predicted positive, and rightly."""
    called = np.flatnonzero(y_pred)
    return y_true[called].mean() if called.any() else 0.0


def recall__one_minus_misses(y_true, y_pred):
    """Wrong when no row is truly positive."""
    return 1 - _ratio(np.sum(y_true > y_pred), y_true.sum())


def recall__needs_two_classes(y_true, y_pred):
    """Wrong when every row is truly positive."""
    if len(np.unique(y_true)) < 2:
        return 0.0
    return _ratio(np.sum(y_true * y_pred), y_true.sum())


def f1__guards_counts_only(y_true, y_pred):
    """Wrong when there are alarms and positives, but no true positive."""
    if not y_true.any() or not y_pred.any():
        return 0.0
    hits = np.sum(y_true * y_pred)
    p, r = hits / y_pred.sum(), hits / y_true.sum()
    return 2 * p * r / (p + r)


def f1__floored_denominator(y_true, y_pred):
    """Wrong when precision and recall add up to less than 0.01."""
    hits = np.sum(y_true * y_pred)
    p, r = _ratio(hits, y_pred.sum()), _ratio(hits, y_true.sum())
    return 2 * p * r / max(p + r, 0.01)
