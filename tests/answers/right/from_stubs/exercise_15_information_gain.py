"""Model-written right answers, written from the stub alone."""

import math
from collections import Counter

import pandas as pd


def _entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * math.log2(p) for p in shares)


def entropy__counter(y):
    return _entropy(y.tolist())


def expected_info__pandas(attribute, y):
    groups = pd.Series(y).groupby(attribute)
    return sum(len(part) * _entropy(list(part)) for _, part in groups) / len(y)


def information_gain__mutual_information(attribute, y):
    return _entropy(attribute) + _entropy(y) - _entropy(list(zip(attribute, y)))
