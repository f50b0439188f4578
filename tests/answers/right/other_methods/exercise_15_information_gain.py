"""Model-written right answers that differ in their method."""

import math
from collections import Counter

import numpy as np
import pandas as pd


def _count_entropy(values):
    n = len(values)
    return math.log2(n) - sum(c * math.log2(c) for c in Counter(values).values()) / n


def entropy__from_counts(y):
    return _count_entropy(y.tolist())


def entropy__natural_log(y):
    p = pd.Series(y).value_counts(normalize=True)
    return -(p * np.log(p)).sum() / np.log(2)


def entropy__mean_surprise(y):
    _, index, counts = np.unique(y, return_inverse=True, return_counts=True)
    return np.log2(len(y) / counts[index]).mean()


def expected_info__chain_rule(attribute, y):
    return _count_entropy(list(zip(attribute, y))) - _count_entropy(list(attribute))


def expected_info__groupby(attribute, y):
    return sum(
        len(part) * entropy__natural_log(part) for _, part in pd.Series(y).groupby(attribute)
    ) / len(y)


def expected_info__cells(attribute, y):
    sizes = Counter(attribute)
    cells = Counter(zip(attribute, y))
    return sum(c / len(y) * math.log(sizes[value] / c, 2) for (value, _), c in cells.items())


def information_gain__three_entropies(attribute, y):
    joint = _count_entropy(list(zip(attribute, y)))
    return _count_entropy(list(y)) + _count_entropy(list(attribute)) - joint


def information_gain__mutual_information(attribute, y):
    joint = pd.crosstab(attribute, y, normalize=True).to_numpy()
    apart = np.outer(joint.sum(axis=1), joint.sum(axis=0))
    seen = joint > 0
    return np.sum(joint[seen] * np.log2(joint[seen] / apart[seen]))


def information_gain__gain_per_part(attribute, y):
    before = entropy__mean_surprise(y)
    masks = [attribute == value for value in np.unique(attribute)]
    return sum(mask.mean() * (before - entropy__mean_surprise(y[mask])) for mask in masks)
