"""Model-written right answers, written from the stub alone."""

import math
from collections import Counter, defaultdict

import pandas as pd


def _entropy(labels):
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * math.log2(p) for p in shares)


def _gini(labels):
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def _remaining(attribute, labels, impurity):
    parts = defaultdict(list)
    for value, label in zip(attribute, labels):
        parts[value].append(label)
    return sum(len(part) / len(labels) * impurity(part) for part in parts.values())


def _score(attribute, labels, measure):
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(labels) - _remaining(attribute, labels, impurity)
    if measure == "gain_ratio":
        split = _entropy(attribute)
        return gain / split if split else 0.0
    return gain


def _grow(rows, labels, measure):
    default = Counter(reversed(labels)).most_common(1)[0][0]
    columns = list(zip(*rows))
    candidates = [j for j, column in enumerate(columns) if len(set(column)) > 1]
    if len(set(labels)) == 1 or not candidates:
        return default
    best = max(reversed(candidates), key=lambda j: _score(columns[j], labels, measure))
    branches = {}
    for value in sorted(set(columns[best]), reverse=True):
        chosen = [i for i, row in enumerate(rows) if row[best] == value]
        branches[value] = _grow([rows[i] for i in chosen], [labels[i] for i in chosen], measure)
    return {"default": default, "attribute": best, "branches": branches}


def _grow_frame(frame, y, measure):
    default = y.mode().iloc[-1]
    frame = frame.loc[:, frame.nunique() > 1]
    if y.nunique() == 1 or frame.empty:
        return default
    best = frame.apply(lambda column: _score(list(column), list(y), measure)).idxmax()
    branches = {
        value: _grow_frame(part, y.loc[part.index], measure) for value, part in frame.groupby(best)
    }
    return {"attribute": best, "branches": branches, "default": default}


def fit_id3__last_tie(X, y, measure):
    return _grow(X.tolist(), y.tolist(), measure)


def fit_id3__pandas(X, y, measure):
    return _grow_frame(pd.DataFrame(X), pd.Series(y), measure)


def _follow(tree, row):
    while isinstance(tree, dict):
        tree = tree["branches"].get(row[tree["attribute"]], tree["default"])
    return tree


def tree_predict__plain_loop(tree, X):
    return [_follow(tree, row) for row in X.tolist()]


def tree_predict__pandas(tree, X):
    return pd.DataFrame(X).apply(lambda row: _follow(tree, row), axis=1)
