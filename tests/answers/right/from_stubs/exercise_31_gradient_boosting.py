"""Model-written right answers, written from the stub alone."""

import math
from collections import defaultdict

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeRegressor


def _tree(X, target, max_depth, seed):
    return DecisionTreeRegressor(max_depth=max_depth, random_state=seed).fit(X, target)


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def boosting_step__plain_lists(X, y, prediction, learning_rate, max_depth):
    tree = _tree(X, [t - p for t, p in zip(y, prediction)], max_depth, 42)
    return [p + learning_rate * step for p, step in zip(prediction, tree.predict(X))]


def boost_regress__running_residuals(X, y, X_new, n_trees, learning_rate, max_depth):
    residuals, trees = y - y.mean(), []
    for seed in range(n_trees):
        trees.append(_tree(X, residuals, max_depth, seed))
        residuals -= learning_rate * trees[-1].predict(X)
    result = pd.Series(y.mean(), index=range(len(X_new)))
    return result + learning_rate * sum(tree.predict(X_new) for tree in trees)


def boost_classify__pandas(X, y, X_new, n_trees, learning_rate, max_depth):
    start = math.log(y.sum() / (len(y) - y.sum()))
    scores, new_scores = pd.Series([start] * len(X)), pd.Series([start] * len(X_new))
    for _ in range(n_trees):
        p = _sigmoid(scores)
        tree = _tree(X, y - p, max_depth, 42)
        leaves = pd.Series(tree.apply(X))
        steps = (y - p).groupby(leaves).sum() / (p * (1 - p)).groupby(leaves).sum()
        scores += learning_rate * leaves.map(steps)
        new_scores += learning_rate * pd.Series(tree.apply(X_new)).map(steps)
    return _sigmoid(new_scores)


def boost_classify__stacked_rows(X, y, X_new, n_trees, learning_rate, max_depth):
    rows, n = np.vstack([X, X_new]), len(X)
    scores = [math.log(y.mean() / (1 - y.mean()))] * len(rows)
    for seed in range(n_trees):
        p = [_sigmoid(score) for score in scores[:n]]
        leaves = _tree(X, y - p, max_depth, seed + 1).apply(rows)
        top, bottom = defaultdict(float), defaultdict(float)
        for leaf, label, q in zip(leaves, y, p):
            top[leaf] += label - q
            bottom[leaf] += q * (1 - q)
        scores = [s + learning_rate * top[leaf] / bottom[leaf] for s, leaf in zip(scores, leaves)]
    return [_sigmoid(score) for score in scores[n:]]
