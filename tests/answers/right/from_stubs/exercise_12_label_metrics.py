"""Model-written right answers, written from the stub alone."""

from collections import Counter

import pandas as pd


def confusion_matrix__crosstab(y_true, y_pred):
    table = pd.crosstab(y_true, y_pred)
    return table.reindex(index=[0, 1], columns=[0, 1], fill_value=0)


def confusion_matrix__counter(y_true, y_pred):
    counts = Counter(zip(y_true, y_pred))
    return [[counts[t, p] for p in (0, 1)] for t in (0, 1)]


def accuracy__plain_loop(y_true, y_pred):
    return sum(1 for t, p in zip(y_true, y_pred) if t == p) / len(y_true)


def precision__plain_loop(y_true, y_pred):
    alarms = [t for t, p in zip(y_true, y_pred) if p == 1]
    return sum(alarms) / len(alarms) if alarms else 0


def recall__pandas(y_true, y_pred):
    return pd.Series(y_pred).groupby(y_true).mean().get(1, 0)


def f1__counter(y_true, y_pred):
    counts = Counter(zip(y_true, y_pred))
    if not counts[1, 1]:
        return 0
    return 2 * counts[1, 1] / (2 * counts[1, 1] + counts[0, 1] + counts[1, 0])
