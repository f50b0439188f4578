"""Model-written right answers."""

import numpy as np


def _gini(y):
    y = list(y)
    return 1 - sum((y.count(c) / len(y)) ** 2 for c in set(y))


def _after(attribute, y, impurity):
    parts = {}
    for value, label in zip(attribute, y):
        parts.setdefault(value, []).append(label)
    return sum(len(part) / len(y) * impurity(part) for part in parts.values())


def _table(a, b):
    _, i = np.unique(a, return_inverse=True)
    _, j = np.unique(b, return_inverse=True)
    return np.eye(i.max() + 1)[i].T @ np.eye(j.max() + 1)[j]


def _table_gini(table):
    return 1 - ((table**2).sum(axis=1) / table.sum(axis=1)).sum() / table.sum()


def gini__loops(y):
    return _gini(y)


def gini__pairs(y):
    return (y[:, None] != y).mean()


def gini_split__loops(attribute, y):
    return _after(attribute, y, _gini)


def gini_split__table(attribute, y):
    return _table_gini(_table(attribute, y))


def gini_reduction__loops(attribute, y):
    return _gini(y) - _after(attribute, y, _gini)


def gini_reduction__between_groups(attribute, y):
    table = _table(attribute, y)
    sizes = table.sum(axis=1)
    gaps = table / sizes[:, None] - table.sum(axis=0) / len(y)
    return sizes @ (gaps**2).sum(axis=1) / len(y)
