"""Model-written right answers that differ in their method."""

import math
from collections import Counter

import numpy as np
import pandas as pd


def _count_entropy(values):
    n = len(values)
    return math.log2(n) - sum(c * math.log2(c) for c in Counter(values).values()) / n


def _nats(values):
    p = np.unique(values, return_counts=True)[1] / len(values)
    return -p @ np.log(p)


def split_info__from_counts(attribute):
    return _count_entropy(attribute.tolist())


def split_info__nats_to_bits(attribute):
    return _nats(attribute) * math.log2(math.e)


def split_info__log_of_product(attribute):
    p = pd.Series(attribute).value_counts(normalize=True)
    return -np.log2((p**p).prod())


def gain_ratio__three_entropies(attribute, y):
    if len(set(attribute)) == 1:
        return 0
    left = _count_entropy(list(zip(attribute, y))) - _count_entropy(list(y))
    return 1 - left / _count_entropy(list(attribute))


def gain_ratio__in_nats(attribute, y):
    values, sizes = np.unique(attribute, return_counts=True)
    if len(values) == 1:
        return 0.0
    left = np.average([_nats(y[attribute == value]) for value in values], weights=sizes)
    return (_nats(y) - left) / _nats(attribute)


def gain_ratio__mutual_information(attribute, y):
    n, sizes, classes = len(y), Counter(attribute), Counter(y)
    gain = 0.0
    for (value, label), c in Counter(zip(attribute, y)).items():
        gain += c * math.log2(n * c / (sizes[value] * classes[label]))
    charge = sum(c * math.log2(n / c) for c in sizes.values())
    return gain / charge if charge else 0.0
