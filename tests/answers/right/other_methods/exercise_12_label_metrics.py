"""Model-written right answers that differ in their method."""

import statistics
from collections import Counter

import numpy as np
import pandas as pd


def _counts(y_true, y_pred):
    pairs = Counter(zip(y_true.tolist(), y_pred.tolist()))
    return pairs[0, 0], pairs[0, 1], pairs[1, 0], pairs[1, 1]


def confusion_matrix__counter(y_true, y_pred):
    tn, fp, fn, tp = _counts(y_true, y_pred)
    return (tn, fp), (fn, tp)


def confusion_matrix__one_hot_floats(y_true, y_pred):
    return np.eye(2)[y_true].T @ np.eye(2)[y_pred]


def confusion_matrix__crosstab(y_true, y_pred):
    return pd.crosstab(y_true, y_pred).reindex(index=[0, 1], columns=[0, 1], fill_value=0)


def accuracy__shares_added(y_true, y_pred):
    return sum(1 / len(y_true) for a, b in zip(y_true, y_pred) if a == b)


def accuracy__one_minus_error(y_true, y_pred):
    return 1 - np.abs(y_true - y_pred).mean()


def accuracy__trace(y_true, y_pred):
    return np.trace(confusion_matrix__one_hot_floats(y_true, y_pred) / len(y_true))


def precision__false_discoveries(y_true, y_pred):
    _, fp, _, tp = _counts(y_true, y_pred)
    return 1 - fp / (tp + fp) if tp else 0


def precision__masked_mean(y_true, y_pred):
    return np.nan_to_num(y_true[y_pred == 1].mean())


def precision__conditional_probability(y_true, y_pred):
    return np.mean(y_true * y_pred) / y_pred.mean() if y_pred.any() else 0.0


def recall__miss_rate(y_true, y_pred):
    _, _, fn, tp = _counts(y_true, y_pred)
    return 1 - fn / (tp + fn) if tp else 0


def recall__groupby(y_true, y_pred):
    return pd.Series(y_pred).groupby(y_true).mean().get(1, 0.0)


def recall__dot(y_true, y_pred):
    return (y_true @ y_pred) * (1 / max(y_true.sum(), 1))


def f1__harmonic_mean(y_true, y_pred):
    _, fp, fn, tp = _counts(y_true, y_pred)
    return statistics.harmonic_mean([tp / (tp + fp), tp / (tp + fn)]) if tp else 0


def f1__dice(y_true, y_pred):
    return 2 * (y_true @ y_pred) / max(y_true.sum() + y_pred.sum(), 1)


def f1__from_jaccard(y_true, y_pred):
    real, called = set(np.flatnonzero(y_true)), set(np.flatnonzero(y_pred))
    overlap = len(real & called) / len(real | called) if real else 0.0
    return 2 * overlap / (1 + overlap)
