"""Model-written right answers, written from the stub alone."""

import math
from collections import Counter

import pandas as pd


def _entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * math.log2(p) for p in shares)


def split_info__pandas(attribute):
    shares = pd.Series(attribute).value_counts(normalize=True)
    return -(shares * shares.map(math.log2)).sum()


def gain_ratio__mutual_information(attribute, y):
    split = _entropy(attribute)
    if split == 0:
        return 0
    return (split + _entropy(y) - _entropy(list(zip(attribute, y)))) / split
