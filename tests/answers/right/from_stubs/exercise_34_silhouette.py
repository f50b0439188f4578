"""Model-written right answers, written from the stub alone."""

import itertools
import math
import statistics
from collections import defaultdict

import pandas as pd


def _pairs(X, labels, same):
    pairs = itertools.combinations(zip(X.tolist(), labels.tolist()), 2)
    return [math.dist(a, b) for (a, s), (b, t) in pairs if (s == t) == same]


def _silhouettes(X, labels):
    rows, result = X.tolist(), []
    for i, row in enumerate(rows):
        distances = defaultdict(list)
        for j, other in enumerate(rows):
            if j != i:
                distances[labels[j]].append(math.dist(row, other))
        means = {label: statistics.fmean(d) for label, d in distances.items()}
        if labels[i] in means:
            a = means.pop(labels[i])
            b = min(means.values())
            result.append((b - a) / max(a, b))
        else:
            result.append(0)
    return result


def intracluster_distance__plain_loop(X, labels):
    return statistics.fmean(_pairs(X, labels, True))


def intercluster_distance__plain_loop(X, labels):
    return statistics.fmean(_pairs(X, labels, False))


def silhouette_samples__plain_loop(X, labels):
    return _silhouettes(X, labels)


def silhouette_score__series(X, labels):
    return pd.Series(_silhouettes(X, labels)).mean()
