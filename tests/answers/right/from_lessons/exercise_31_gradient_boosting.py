"""Model-written right answers."""

import math

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeRegressor


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _sigmoid(z):
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def boosting_step__loops(X, y, prediction, learning_rate, max_depth):
    tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, [a - b for a, b in zip(y, prediction)])
    return [p + learning_rate * step for p, step in zip(prediction, tree.predict(X))]


def boosting_step__groupby(X, y, prediction, learning_rate, max_depth):
    residuals = pd.Series(y - prediction)
    leaves = DecisionTreeRegressor(max_depth=max_depth, random_state=7).fit(X, residuals).apply(X)
    return prediction + learning_rate * residuals.groupby(leaves).transform("mean")


def boost_regress__loops(X, y, X_new, n_trees, learning_rate, max_depth):
    train, new = [_mean(y)] * len(X), [_mean(y)] * len(X_new)
    for _ in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, [a - b for a, b in zip(y, train)])
        train = [f + learning_rate * v for f, v in zip(train, tree.predict(X))]
        new = [f + learning_rate * v for f, v in zip(new, tree.predict(X_new))]
    return new


def boost_regress__shrinking_residuals(X, y, X_new, n_trees, learning_rate, max_depth):
    residuals, trees = y - y.mean(), []
    for t in range(n_trees):
        trees.append(DecisionTreeRegressor(max_depth=max_depth, random_state=t).fit(X, residuals))
        residuals -= learning_rate * trees[-1].predict(X)
    return y.mean() + learning_rate * sum((t.predict(X_new) for t in trees), np.zeros(len(X_new)))


def boost_classify__dicts(X, y, X_new, n_trees, learning_rate, max_depth):
    q = _mean(y)
    start = math.log(q / (1 - q))
    train, new = [start] * len(X), [start] * len(X_new)
    for _ in range(n_trees):
        p = [_sigmoid(f) for f in train]
        tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, [a - b for a, b in zip(y, p)])
        top, bottom = {}, {}
        for i, leaf in enumerate(tree.apply(X)):
            top[leaf] = top.get(leaf, 0) + (y[i] - p[i])
            bottom[leaf] = bottom.get(leaf, 0) + p[i] * (1 - p[i])
        train = [f + learning_rate * top[a] / bottom[a] for f, a in zip(train, tree.apply(X))]
        new = [f + learning_rate * top[a] / bottom[a] for f, a in zip(new, tree.apply(X_new))]
    return [_sigmoid(f) for f in new]


def boost_classify__bincount(X, y, X_new, n_trees, learning_rate, max_depth):
    n, both = len(X), np.vstack([X, X_new])
    F = np.full(len(both), np.log(y.sum() / (n - y.sum())))
    for t in range(n_trees):
        p = 1 / (1 + np.exp(-F[:n]))
        leaves = (
            DecisionTreeRegressor(max_depth=max_depth, random_state=t).fit(X, y - p).apply(both)
        )
        top, bottom = np.bincount(leaves[:n], y - p), np.bincount(leaves[:n], p * (1 - p))
        F += learning_rate * top[leaves] / bottom[leaves]
    return 1 / (1 + np.exp(-F[n:]))
