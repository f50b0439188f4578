"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def _f1(y, predicted):
    return _ratio(2 * np.sum(y * predicted), y.sum() + predicted.sum())


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def confusion_matrix__short_bincount(y_true, y_pred):
    """Wrong when there is no true positive."""
    return np.bincount(2 * y_true + y_pred).reshape(2, 2)


def confusion_matrix__histogram_range(y_true, y_pred):
    """Wrong when one of the vectors holds only zeros."""
    return np.histogram2d(y_true, y_pred, bins=2)[0].astype(int)


def accuracy__last_of_unique(y_true, y_pred):
    """Wrong when every prediction is wrong."""
    return _shares(y_true == y_pred)[-1]


def accuracy__diagonal_of_crosstab(y_true, y_pred):
    """Wrong when one vector holds only ones and the other both classes."""
    return np.trace(pd.crosstab(y_true, y_pred).to_numpy()) / len(y_true)


def precision__guards_the_wrong_sum(y_true, y_pred):
    """Wrong when nothing is predicted positive but positives exist."""
    return y_true[y_pred == 1].mean() if y_true.any() else 0.0


def precision__any_of_indices(y_true, y_pred):
    """Wrong when only the first row is predicted positive."""
    alarms = np.flatnonzero(y_pred)
    return y_true[alarms].mean() if alarms.any() else 0.0


def recall__one_minus_miss_rate(y_true, y_pred):
    """Wrong when no row is truly positive."""
    return 1 - _ratio(np.sum(y_true > y_pred), y_true.sum())


def recall__single_class_guard(y_true, y_pred):
    """Wrong when every row is truly positive."""
    if len(np.unique(y_true)) < 2:
        return 0.0
    return _ratio(np.sum(y_true * y_pred), y_true.sum())


def f1__perfect_match_shortcut(y_true, y_pred):
    """Wrong when both vectors hold only zeros."""
    return 1.0 if np.array_equal(y_true, y_pred) else _f1(y_true, y_pred)


def f1__unguarded_harmonic_mean(y_true, y_pred):
    """Wrong when both vectors hold positives but never in the same row."""
    if not y_true.any() or not y_pred.any():
        return 0.0
    hits = np.sum(y_true * y_pred)
    precision, recall = hits / y_pred.sum(), hits / y_true.sum()
    return 2 * precision * recall / (precision + recall)
