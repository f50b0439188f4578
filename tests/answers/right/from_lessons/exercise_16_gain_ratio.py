"""Model-written right answers."""

import math
from collections import Counter

import numpy as np
import pandas as pd


def _entropy(y):
    y = list(y)
    total = 0.0
    for c in set(y):
        p = y.count(c) / len(y)
        total -= p * math.log(p, 2)
    return total


def _after(attribute, y, impurity):
    parts = {}
    for value, label in zip(attribute, y):
        parts.setdefault(value, []).append(label)
    return sum(len(part) / len(y) * impurity(part) for part in parts.values())


def _bits(*columns):
    counts = np.array(list(Counter(zip(*columns)).values()))
    p = counts / counts.sum()
    return -(p @ np.log2(p))


def _ratio(a, b):
    return a / b if b else 0


def split_info__loops(attribute):
    return _entropy(attribute)


def split_info__pandas(attribute):
    return -np.log2(
        pd.Series(attribute).map(pd.Series(attribute).value_counts(normalize=True))
    ).mean()


def gain_ratio__loops(attribute, y):
    return _ratio(_entropy(y) - _after(attribute, y, _entropy), _entropy(attribute))


def gain_ratio__joint_entropy(attribute, y):
    return _ratio(_bits(attribute) + _bits(y) - _bits(attribute, y), _bits(attribute))
