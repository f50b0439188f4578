"""Model-written right answers, written from the stub alone."""

from collections import Counter, defaultdict

import pandas as pd


def _gini(labels):
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def gini__pandas(y):
    shares = pd.Series(y).value_counts(normalize=True)
    return (shares * (1 - shares)).sum()


def gini_split__crosstab(attribute, y):
    table = pd.crosstab(attribute, y)
    return 1 - (table.pow(2).sum(axis=1) / table.sum(axis=1)).sum() / len(y)


def gini_reduction__plain_loop(attribute, y):
    parts = defaultdict(list)
    for value, label in zip(attribute, y):
        parts[value].append(label)
    return _gini(y) - sum(len(part) / len(y) * _gini(part) for part in parts.values())
