"""Model-written right answers that differ in their method."""

import math
import statistics
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeRegressor


def _tree(X, targets, max_depth, seed):
    return DecisionTreeRegressor(max_depth=max_depth, random_state=seed).fit(X, targets)


def boosting_step__leaf_means(X, y, prediction, learning_rate, max_depth):
    residuals = (y - prediction).tolist()
    leaves = _tree(X, residuals, max_depth, 1).apply(X).tolist()
    groups = {}
    for leaf, residual in zip(leaves, residuals):
        groups.setdefault(leaf, []).append(residual)
    return [
        old + learning_rate * statistics.fmean(groups[leaf])
        for old, leaf in zip(prediction, leaves)
    ]


def boosting_step__minus_gradient(X, y, prediction, learning_rate, max_depth):
    return prediction - learning_rate * _tree(X, prediction - y, max_depth, None).predict(X)


def boosting_step__groupby(X, y, prediction, learning_rate, max_depth):
    leaves = _tree(X, y - prediction, max_depth, 42).apply(X)
    means = pd.DataFrame({"y": y, "old": prediction}).groupby(leaves).transform("mean")
    return prediction + learning_rate * means["y"] - learning_rate * means["old"]


def boost_regress__shrinking_residuals(X, y, X_new, n_trees, learning_rate, max_depth):
    residuals, total = y - y.mean(), np.zeros(len(X_new))
    for t in range(n_trees):
        tree = _tree(X, residuals, max_depth, t)
        residuals = residuals - learning_rate * tree.predict(X)
        total += tree.predict(X_new)
    return y.mean() + learning_rate * total


def boost_regress__kept_trees(X, y, X_new, n_trees, learning_rate, max_depth):
    start, outputs, trees = statistics.fmean(y), [[] for _ in y], []
    for _ in range(n_trees):
        residuals = [v - start - learning_rate * math.fsum(o) for v, o in zip(y, outputs)]
        trees.append(_tree(X, residuals, max_depth, 42))
        for past, value in zip(outputs, trees[-1].predict(X)):
            past.append(value)
    new = [tree.predict(X_new) for tree in trees]
    return [start + sum(learning_rate * o[i] for o in reversed(new)) for i in range(len(X_new))]


def boost_regress__stacked_rows(X, y, X_new, n_trees, learning_rate, max_depth):
    both = np.vstack([X, X_new])
    F = np.full(len(both), y.mean())
    for _ in range(n_trees):
        F -= learning_rate * _tree(X, F[: len(X)] - y, max_depth, None).predict(both)
    return F[len(X) :]


def boost_classify__dicts(X, y, X_new, n_trees, learning_rate, max_depth):
    start = math.log(sum(y)) - math.log(len(y) - sum(y))
    train, new = [start] * len(X), [start] * len(X_new)
    for t in range(n_trees):
        p = [1 / (1 + math.exp(-f)) for f in train]
        tree = _tree(X, [label - q for label, q in zip(y, p)], max_depth, t)
        top, bottom = Counter(), Counter()
        for leaf, label, q in zip(tree.apply(X), y, p):
            top[leaf] += label - q
            bottom[leaf] += q - q * q
        step = {leaf: learning_rate * top[leaf] / bottom[leaf] for leaf in top}
        train = [f + step[leaf] for f, leaf in zip(train, tree.apply(X))]
        new = [f + step[leaf] for f, leaf in zip(new, tree.apply(X_new))]
    return [1 / (1 + math.exp(-f)) for f in new]


def boost_classify__multiplied_odds(X, y, X_new, n_trees, learning_rate, max_depth):
    n, both = len(X), np.vstack([X, X_new])
    odds = np.full(len(both), y.mean() / (1 - y.mean()))
    for _ in range(n_trees):
        p = odds[:n] / (1 + odds[:n])
        leaves = _tree(X, y - p, max_depth, None).apply(both)
        top, bottom = np.bincount(leaves[:n], y - p), np.bincount(leaves[:n], p * (1 - p))
        odds *= np.exp(learning_rate * top[leaves] / bottom[leaves])
    return 1 - 1 / (1 + odds[n:])


def boost_classify__tanh_mean_curvature(X, y, X_new, n_trees, learning_rate, max_depth):
    n, both = len(X), np.vstack([X, X_new])
    F = np.full(len(both), 2 * np.arctanh(2 * y.mean() - 1))
    for _ in range(n_trees):
        p = (1 + np.tanh(F[:n] / 2)) / 2
        tree = _tree(X, y - p, max_depth, 42)
        curvature = pd.Series(p * (1 - p)).groupby(tree.apply(X)).mean()
        F += learning_rate * tree.predict(both) / curvature.loc[tree.apply(both)].to_numpy()
    return pd.Series((1 + np.tanh(F[n:] / 2)) / 2)
