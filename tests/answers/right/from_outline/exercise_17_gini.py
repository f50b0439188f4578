"""Model-written right answers, written from the curriculum alone."""

from collections import Counter, defaultdict
from fractions import Fraction

import numpy as np
import pandas as pd


def _exact(labels):
    return 1 - sum(Fraction(c, len(labels)) ** 2 for c in Counter(labels).values())


def gini__exact_fractions(y):
    return float(_exact(y))


def gini__disagreeing_pairs(y):
    return np.mean(y[:, None] != y[None, :])


def gini__pandas_p_times_q(y):
    shares = pd.Series(y).value_counts(normalize=True)
    return (shares * (1 - shares)).sum()


def gini_split__plain_groups(attribute, y):
    parts = defaultdict(list)
    for value, label in zip(attribute, y):
        parts[value].append(label)
    return float(sum(len(part) * _exact(part) for part in parts.values()) / len(y))


def gini_split__crosstab(attribute, y):
    table = pd.crosstab(attribute, y)
    return 1 - (table.pow(2).sum(axis=1) / table.sum(axis=1)).sum() / len(y)


def gini_split__row_average(attribute, y):
    impurity = {value: gini__disagreeing_pairs(y[attribute == value]) for value in set(attribute)}
    return np.mean([impurity[value] for value in attribute])


def gini_reduction__textbook(attribute, y):
    return gini__exact_fractions(y) - gini_split__crosstab(attribute, y)


def gini_reduction__between_variance(attribute, y):
    indicators = pd.get_dummies(pd.Series(y), dtype=float)
    return indicators.groupby(attribute).transform("mean").var(ddof=0).sum()


def gini_reduction__zero_dim_print(attribute, y):
    drop = gini__pandas_p_times_q(y) - gini_split__row_average(attribute, y)
    print("reduction:", drop)
    return np.asarray(drop)
