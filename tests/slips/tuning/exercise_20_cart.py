import math
from collections import Counter

import numpy as np


def impurity(y, criterion):
    if criterion == "squared_error":
        return np.var(y)
    total = 0
    for count in Counter(y.tolist()).values():
        p = count / len(y)
        if criterion == "gini":
            total += p * (1 - p)
        else:
            total -= p * math.log2(p)
    return total


def majority(y):
    return Counter(y.tolist()).most_common(1)[0][0]


def fit_cart(X, y, criterion, max_depth, min_samples_leaf):
    leaf = np.mean(y) if criterion == "squared_error" else majority(y)
    if max_depth == 0 or len(set(y)) == 1:
    # gap: if max_depth == 0:
        return leaf
    best = None
    lowest = math.inf
    for j in range(X.shape[1]):
        values = sorted(set(X[:, j]))
        for i in range(len(values) - 1):
            threshold = values[i] / 2 + values[i + 1] / 2
            left = y[X[:, j] <= threshold]
            right = y[X[:, j] > threshold]
            if len(left) < min_samples_leaf or len(right) < min_samples_leaf:
            # gap: if len(left) < min_samples_leaf:
            # slip: if len(left) <= min_samples_leaf or len(right) < min_samples_leaf:
                continue
                # slip: break
            cost = len(left) * impurity(left, criterion) + len(right) * impurity(right, criterion)
            # slip: cost = len(left) * impurity(left, criterion) + len(left) * impurity(right, criterion)
            if cost < lowest:
                lowest = cost
                # gap:
                best = (j, threshold)
    if best is None:
        return leaf
    feature, threshold = best
    mask = X[:, feature] <= threshold
    # slip: mask = X[:, j] <= threshold
    if max_depth is not None:
        max_depth = max_depth - 1
        # slip: max_depth - 1
    node = {"feature": feature, "threshold": threshold}
    node["left"] = fit_cart(X[mask], y[mask], criterion, max_depth, min_samples_leaf)
    node["right"] = fit_cart(X[~mask], y[~mask], criterion, max_depth, min_samples_leaf)
    # slip: node["right"] = fit_cart(X[mask], y[mask], criterion, max_depth, min_samples_leaf)
    return node


def cart_predict(tree, X):
    answers = []
    for row in X:
        node = tree
        while isinstance(node, dict):
            if row[node["feature"]] <= node["threshold"]:
            # gap: if node["feature"] <= node["threshold"]:
                node = node["left"]
            else:
                node = node["right"]
        answers.append(node)
        # gap:
    return np.array(answers)


def prune(tree, X, y):
    if not isinstance(tree, dict) or len(y) == 0:
    # gap: if not isinstance(tree, dict):
        return tree
    mask = X[:, tree["feature"]] <= tree["threshold"]
    node = dict(tree)
    node["left"] = prune(tree["left"], X[mask], y[mask])
    # gap: node["left"] = tree["left"]
    node["right"] = prune(tree["right"], X[~mask], y[~mask])
    leaf = majority(y)
    if np.sum(y != leaf) <= np.sum(y != cart_predict(node, X)):
    # slip: if np.sum(y != leaf) <= np.sum(y != cart_predict(tree, X)):
        return leaf
    return node
