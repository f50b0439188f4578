"""Model-written right answers that differ in their method."""

from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd


def gini__p_times_rest(y):
    return sum(c / len(y) * (1 - c / len(y)) for c in Counter(y.tolist()).values())


def gini__differing_pairs(y):
    return np.mean(y[:, None] != y)


def gini__value_counts(y):
    return 1 - np.linalg.norm(pd.Series(y).value_counts(normalize=True)) ** 2


def gini_split__cells(attribute, y):
    sizes = Counter(attribute)
    result = 1.0
    for (value, _), c in Counter(zip(attribute, y)).items():
        result -= c * c / sizes[value] / len(y)
    return result


def gini_split__weighted_average(attribute, y):
    values, sizes = np.unique(attribute, return_counts=True)
    return np.average([gini__differing_pairs(y[attribute == v]) for v in values], weights=sizes)


def gini_split__crosstab(attribute, y):
    joint = pd.crosstab(attribute, y, normalize=True)
    return (joint * (1 - joint.div(joint.sum(axis=1), axis=0))).to_numpy().sum()


def gini_reduction__difference(attribute, y):
    return gini__p_times_rest(y) - gini_split__cells(attribute, y)


def gini_reduction__spread_of_shares(attribute, y):
    joint = pd.crosstab(attribute, y, normalize=True).to_numpy()
    sizes = joint.sum(axis=1)
    return sizes @ ((joint / sizes[:, None] - joint.sum(axis=0)) ** 2).sum(axis=1)


def gini_reduction__fractions(attribute, y):
    n, sizes = len(y), Counter(attribute)
    after = sum(Fraction(c * c, sizes[v] * n) for (v, _), c in Counter(zip(attribute, y)).items())
    return float(after - sum(Fraction(c, n) ** 2 for c in Counter(y).values()))
