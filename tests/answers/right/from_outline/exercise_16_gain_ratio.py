"""Model-written right answers, written from the curriculum alone."""

import math
from collections import Counter
from itertools import groupby

import numpy as np
import pandas as pd


def split_info__counter(attribute):
    total = 0
    for count in Counter(attribute).values():
        total += count / len(attribute) * math.log2(len(attribute) / count)
    return total


def split_info__pandas(attribute):
    shares = pd.Series(attribute).value_counts(normalize=True)
    return -shares.dot(np.log2(shares))


def split_info__sorted_runs(attribute):
    sizes = [len(list(run)) for _, run in groupby(sorted(attribute))]
    return math.log2(len(attribute)) - sum(s * math.log2(s) for s in sizes) / len(attribute)


def gain_ratio__joint_entropy(attribute, y):
    bottom = split_info__counter(attribute)
    top = bottom + split_info__counter(y) - split_info__counter(list(zip(attribute, y)))
    try:
        return top / bottom
    except ZeroDivisionError:
        return 0


def gain_ratio__groupby_zero_dim(attribute, y):
    parts = pd.Series(y).groupby(attribute)
    after = sum(len(part) / len(y) * split_info__pandas(part) for _, part in parts)
    bottom = split_info__pandas(attribute)
    return np.where(bottom > 0, (split_info__pandas(y) - after) / bottom, 0.0)


def gain_ratio__nats_cancel(attribute, y):
    n, values, labels = len(y), Counter(attribute), Counter(y)
    if len(values) == 1:
        return 0.0
    pairs = Counter(zip(attribute, y))
    top = sum(c * math.log(c * n / values[a] / labels[b]) for (a, b), c in pairs.items())
    return top / sum(c * math.log(n / c) for c in values.values())
