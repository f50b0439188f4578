import math
from collections import Counter

import numpy as np


def impurity(labels, measure):
    total = 0
    for count in Counter(labels).values():
        p = count / len(labels)
        if measure == "gini":
            total += p * (1 - p)
        else:
            total -= p * math.log2(p)
    return total


def score(column, y, measure):
    gain = impurity(y, measure)
    for value in set(column):
        part = y[column == value]
        gain -= len(part) / len(y) * impurity(part, measure)
        # gap: gain -= impurity(part, measure)
    if measure == "gain_ratio":
        gain /= impurity(column, measure)
    return gain


def fit_id3(X, y, measure):
    majority = Counter(y.tolist()).most_common(1)[0][0]
    # gap: majority = Counter(y.tolist()).most_common(1)[0]
    if len(set(y)) == 1:
        return majority
    best = None
    best_score = -1
    # slip: best_score = 0
    for j in range(X.shape[1]):
        if len(set(X[:, j])) > 1:
            current = score(X[:, j], y, measure)
            if current > best_score:
                best = j
                best_score = current
    if best is None:
    # slip: if not best:
        return majority
    branches = {}
    for value in set(X[:, best].tolist()):
        rows = X[:, best] == value
        # slip: rows = X[:, j] == value
        branches[value] = fit_id3(X[rows], y[rows], measure)
    return {"attribute": best, "branches": branches, "default": majority}


def tree_predict(tree, X):
    predictions = []
    for row in X:
        node = tree
    # moved: -1
        while isinstance(node, dict):
        # slip: if isinstance(node, dict):
            value = row[node["attribute"]]
            if value in node["branches"]:
                node = node["branches"][value]
            else:
                node = node["default"]
                # slip: node = tree["default"]
        predictions.append(node)
    return np.array(predictions)
