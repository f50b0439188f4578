"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _f1(y_true, predicted):
    total = y_true.sum() + predicted.sum()
    return 2 * np.sum(y_true * predicted) / total if total else 0.0


def confusion_matrix__crosstab(y_true, y_pred):
    """Wrong when a class is missing from one of the vectors."""
    return pd.crosstab(y_true, y_pred).to_numpy()


def confusion_matrix__padded_at_end(y_true, y_pred):
    """Wrong when an early cell is empty while a later one is not."""
    counts = np.unique(2 * y_true + y_pred, return_counts=True)[1]
    return np.pad(counts, (0, 4 - len(counts))).reshape(2, 2)


def accuracy__value_counts(y_true, y_pred):
    """Wrong when no prediction is right."""
    return pd.Series(y_true == y_pred).value_counts(normalize=True).to_dict()[True]


def accuracy__table_trace(y_true, y_pred):
    """Wrong when the predictions are all 1 while both classes occur."""
    return np.trace(pd.crosstab(y_true, y_pred).to_numpy()) / len(y_true)


def precision__guards_truth(y_true, y_pred):
    """Wrong when nothing is predicted positive though positives exist."""
    return y_true[y_pred == 1].mean() if y_true.any() else 0.0


def precision__any_index(y_true, y_pred):
    """Wrong when the only predicted positive is row 0, and it is right."""
    alarms = np.flatnonzero(y_pred)
    return y_true[alarms].mean() if alarms.any() else 0.0


def recall__nothing_missed(y_true, y_pred):
    """Wrong when no row is truly positive."""
    missed = np.sum((y_true == 1) & (y_pred == 0))
    return 1 - missed / max(y_true.sum(), 1)


def recall__needs_two_classes(y_true, y_pred):
    """Wrong when every row is truly positive."""
    return y_pred[y_true == 1].mean() if len(np.unique(y_true)) == 2 else 0.0


def f1__perfect_shortcut(y_true, y_pred):
    """Wrong when both vectors are all zeros."""
    if np.array_equal(y_true, y_pred):
        return 1.0
    return _f1(y_true, y_pred)


def f1__parts_guarded(y_true, y_pred):
    """Wrong when both vectors hold positives, but never in the same row."""
    if not y_true.any() or not y_pred.any():
        return 0.0
    precision, recall = y_true[y_pred == 1].mean(), y_pred[y_true == 1].mean()
    return 2 * precision * recall / (precision + recall)
