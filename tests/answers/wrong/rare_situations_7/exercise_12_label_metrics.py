"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def confusion_matrix__short_bincount(y_true, y_pred):
    """Wrong when there is no true positive."""
    return np.bincount(2 * y_true + y_pred).reshape(2, 2)


def confusion_matrix__crosstab_rows_only(y_true, y_pred):
    """Wrong when only one class is ever predicted."""
    return pd.crosstab(y_true, y_pred).reindex([0, 1], fill_value=0).to_numpy()


def accuracy__count_of_true(y_true, y_pred):
    """Wrong when every prediction is wrong."""
    return pd.Series(y_true == y_pred).value_counts(normalize=True).loc[True]


def accuracy__trace_of_crosstab(y_true, y_pred):
    """Wrong when one vector holds only ones and the other both classes."""
    return np.trace(pd.crosstab(y_true, y_pred).to_numpy()) / len(y_true)


def precision__any_of_indices(y_true, y_pred):
    """Wrong when only the first row is predicted positive."""
    rows = np.flatnonzero(y_pred)
    return float(y_true[rows].mean()) if rows.any() else 0.0


def precision__perfect_shortcut(y_true, y_pred):
    """Wrong when both vectors hold only zeros."""
    if np.array_equal(y_true, y_pred):
        return 1.0
    called = y_true[y_pred == 1]
    return float(called.mean()) if len(called) else 0.0


def recall__single_class_guard(y_true, y_pred):
    """Wrong when every row is truly positive."""
    if len(set(y_true)) < 2:
        return 0.0
    found = y_pred[y_true == 1]
    return float(found.mean()) if len(found) else 0.0


def recall__one_minus_miss_rate(y_true, y_pred):
    """Wrong when no row is truly positive."""
    missed = np.sum((y_true == 1) & (y_pred == 0))
    return float(1 - missed / max(y_true.sum(), 1))


def f1__guard_only_counts(y_true, y_pred):
    """Wrong when both vectors have positives but none in common."""
    tp, real, called = int(y_true @ y_pred), int(y_true.sum()), int(y_pred.sum())
    if real == 0 or called == 0:
        return 0.0
    precision, recall = tp / called, tp / real
    return 2 * precision * recall / (precision + recall)


def f1__narrow_counts(y_true, y_pred):
    """Wrong when there are more than 127 true positives."""
    tp = int(y_true.astype(np.int8) @ y_pred.astype(np.int8))
    return 2 * tp / (y_true.sum() + y_pred.sum()) if tp else 0.0
