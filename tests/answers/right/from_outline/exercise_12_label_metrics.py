"""Model-written right answers, written from the curriculum alone."""

import statistics
from collections import Counter

import numpy as np
import pandas as pd


def _positives(labels):
    return {i for i, label in enumerate(labels) if label == 1}


def confusion_matrix__counter_tuples(y_true, y_pred):
    seen = Counter(zip(y_true.tolist(), y_pred.tolist()))
    return (seen[0, 0], seen[0, 1]), (seen[1, 0], seen[1, 1])


def confusion_matrix__crosstab(y_true, y_pred):
    table = pd.crosstab(y_true.astype(int), y_pred.astype(int))
    return table.reindex(index=[0, 1], columns=[0, 1], fill_value=0)


def confusion_matrix__one_hot_floats(y_true, y_pred):
    return np.eye(2)[y_true.astype(int)].T @ np.eye(2)[y_pred.astype(int)]


def accuracy__plain_count(y_true, y_pred):
    return len([1 for a, b in zip(y_true, y_pred) if a == b]) / len(y_true)


def accuracy__trace(y_true, y_pred):
    table = confusion_matrix__one_hot_floats(y_true, y_pred)
    return np.trace(table) / table.sum()


def accuracy__one_minus_error(y_true, y_pred):
    return 1 - pd.Series(y_true).ne(y_pred).mean()


def precision__sets(y_true, y_pred):
    flagged = _positives(y_pred)
    return len(flagged & _positives(y_true)) / len(flagged) if flagged else 0


def precision__try_except(y_true, y_pred):
    (_, fp), (_, tp) = confusion_matrix__counter_tuples(y_true, y_pred)
    try:
        return tp / (tp + fp)
    except ZeroDivisionError:
        print("no positive predictions")
        return 0.0


def precision__nan_to_num_warning(y_true, y_pred):
    return np.nan_to_num(y_true[y_pred == 1].mean())


def recall__swapped_precision(y_true, y_pred):
    return precision__sets(y_pred, y_true)


def recall__where_zero_dim(y_true, y_pred):
    fn, tp = confusion_matrix__one_hot_floats(y_true, y_pred)[1]
    return np.where(tp + fn > 0, tp / (tp + fn), 0)


def recall__pandas_groupby(y_true, y_pred):
    return pd.Series(y_pred).groupby(y_true.astype(int)).mean().get(1, 0)


def f1__harmonic_mean(y_true, y_pred):
    both = [precision__sets(y_true, y_pred), recall__swapped_precision(y_true, y_pred)]
    return statistics.harmonic_mean(both)


def f1__dice_sets(y_true, y_pred):
    actual, flagged = _positives(y_true), _positives(y_pred)
    return 2 * len(actual & flagged) / max(len(actual) + len(flagged), 1)


def f1__textbook_with_warning(y_true, y_pred):
    p, r = precision__nan_to_num_warning(y_true, y_pred), recall__where_zero_dim(y_true, y_pred)
    return np.nan_to_num(2 * p * r / (p + r))
