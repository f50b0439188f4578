"""Model-written right answers, written from the curriculum alone."""

import math
from collections import Counter, defaultdict

import numpy as np
import pandas as pd


def entropy__counter(y):
    return -sum(c / len(y) * math.log(c / len(y), 2) for c in Counter(y).values())


def entropy__from_counts(y):
    counts = np.unique(y, return_counts=True)[1]
    return (np.log(len(y)) - counts @ np.log(counts) / len(y)) / np.log(2)


def entropy__pandas_mean_surprise(y):
    labels = pd.Series(y)
    return np.log2(1 / labels.map(labels.value_counts(normalize=True))).mean()


def expected_info__plain_groups(attribute, y):
    parts = defaultdict(list)
    for value, label in zip(attribute, y):
        parts[value].append(label)
    return sum(len(part) * entropy__counter(part) for part in parts.values()) / len(y)


def expected_info__chain_rule(attribute, y):
    return entropy__counter(list(zip(attribute, y))) - entropy__counter(attribute)


def expected_info__crosstab_with_warning(attribute, y):
    table = pd.crosstab(attribute, y).to_numpy()
    return -np.nansum(table * np.log2(table / table.sum(axis=1, keepdims=True))) / len(y)


def information_gain__textbook_print(attribute, y):
    before, after = entropy__from_counts(y), expected_info__plain_groups(attribute, y)
    print(f"Info(D) = {before:.3f}, Info_A(D) = {after:.3f}")
    return before - after


def information_gain__mutual_information(attribute, y):
    n, values, labels = len(y), Counter(attribute), Counter(y)
    total = 0
    for (value, label), count in Counter(zip(attribute, y)).items():
        total += count / n * math.log2(count * n / (values[value] * labels[label]))
    return total


def information_gain__swapped_roles(attribute, y):
    left = expected_info__crosstab_with_warning(y, attribute)
    return np.array(entropy__pandas_mean_surprise(attribute) - left)
