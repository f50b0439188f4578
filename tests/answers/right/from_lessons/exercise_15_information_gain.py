"""Model-written right answers."""

import math
from collections import Counter

import numpy as np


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


def _table(a, b):
    _, i = np.unique(a, return_inverse=True)
    _, j = np.unique(b, return_inverse=True)
    return np.eye(i.max() + 1)[i].T @ np.eye(j.max() + 1)[j]


def entropy__loops(y):
    return _entropy(y)


def entropy__counts(y):
    return math.log2(len(y)) - sum(c * math.log2(c) for c in Counter(y).values()) / len(y)


def expected_info__loops(attribute, y):
    return _after(attribute, y, _entropy)


def expected_info__chain_rule(attribute, y):
    return _bits(attribute, y) - _bits(attribute)


def information_gain__loops(attribute, y):
    return _entropy(y) - _after(attribute, y, _entropy)


def information_gain__mutual_information(attribute, y):
    joint = _table(attribute, y) / len(y)
    independent = np.outer(joint.sum(axis=1), joint.sum(axis=0))
    seen = joint > 0
    return joint[seen] @ np.log2(joint[seen] / independent[seen])
