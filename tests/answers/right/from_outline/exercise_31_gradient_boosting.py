"""Model-written right answers, written from the curriculum alone."""

import math
from collections import defaultdict

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeRegressor


def boosting_step__lists_unseeded(X, y, prediction, learning_rate, max_depth):
    residuals = [float(target) - float(old) for target, old in zip(y, prediction)]
    tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, residuals)
    return [old + learning_rate * step for old, step in zip(prediction, tree.predict(X))]


def boosting_step__leaf_means_series(X, y, prediction, learning_rate, max_depth):
    old = pd.Series(prediction, dtype=float)
    residuals = pd.Series(y) - old
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=42).fit(X, residuals)
    return old + learning_rate * residuals.groupby(tree.apply(X)).transform("mean")


def boosting_step__descend_the_gradient(X, y, prediction, learning_rate, max_depth):
    gradient = np.asarray(prediction, dtype=float) - y
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=7).fit(X, gradient)
    return prediction - learning_rate * tree.predict(X)


def boost_regress__shrinking_residuals(X, y, X_new, n_trees, learning_rate, max_depth):
    start = np.mean(y)
    residuals = y - start
    trees = []
    for t in range(n_trees):
        trees.append(DecisionTreeRegressor(max_depth=max_depth, random_state=t).fit(X, residuals))
        residuals = residuals - learning_rate * trees[-1].predict(X)
    total = sum((tree.predict(X_new) for tree in trees), np.zeros(len(X_new)))
    return (start + learning_rate * total).tolist()


def boost_regress__recursive_unseeded(X, y, X_new, n_trees, learning_rate, max_depth):
    both = np.vstack([X, X_new])

    def grow(scores, count):
        if count == 0:
            return scores
        if count > 1:
            return grow(grow(scores, count // 2), count - count // 2)
        tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, y - scores[: len(X)])
        return scores + learning_rate * tree.predict(both)

    return grow(np.full(len(both), np.mean(y)), n_trees)[len(X) :]


def boost_regress__frames_with_prints(X, y, X_new, n_trees, learning_rate, max_depth):
    train, new = pd.DataFrame(X).add_prefix("x"), pd.DataFrame(X_new).add_prefix("x")
    target = pd.Series(y, dtype=float)
    fitted = pd.Series(target.mean(), index=train.index)
    result = pd.Series(target.mean(), index=new.index)
    for t in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=123)
        tree.fit(train, target - fitted)
        fitted += learning_rate * tree.predict(train)
        result += learning_rate * tree.predict(new)
        print(t, ((target - fitted) ** 2).mean())
    return result


def _sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def boost_classify__dicts_unseeded(X, y, X_new, n_trees, learning_rate, max_depth):
    positives = sum(int(label) for label in y)
    start = math.log(positives / (len(y) - positives))
    scores, new_scores = [start] * len(X), [start] * len(X_new)
    for _ in range(n_trees):
        p = [_sigmoid(score) for score in scores]
        residuals = [label - q for label, q in zip(y, p)]
        tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, residuals)
        leaves = tree.apply(X)
        top, bottom = defaultdict(float), defaultdict(float)
        for leaf, residual, q in zip(leaves, residuals, p):
            top[leaf] += residual
            bottom[leaf] += q * (1 - q)
        step = {leaf: learning_rate * top[leaf] / (bottom[leaf] or math.inf) for leaf in top}
        scores = [score + step[leaf] for score, leaf in zip(scores, leaves)]
        new_scores = [score + step[leaf] for score, leaf in zip(new_scores, tree.apply(X_new))]
    return [float(_sigmoid(score)) for score in new_scores]


def boost_classify__groupby(X, y, X_new, n_trees, learning_rate, max_depth):
    start = np.log(np.mean(y)) - np.log1p(-np.mean(y))
    scores = pd.Series(start, index=range(len(X)))
    new_scores = pd.Series(start, index=range(len(X_new)))
    for t in range(n_trees):
        p = 1 / (1 + np.exp(-scores))
        table = pd.DataFrame({"residual": y - p, "curvature": p - p**2})
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=t + 1)
        leaves = tree.fit(X, table["residual"]).apply(X)
        sums = table.groupby(leaves).sum()
        step = learning_rate * sums["residual"] / sums["curvature"].replace(0, np.inf)
        scores += step.loc[leaves].to_numpy()
        new_scores += step.loc[tree.apply(X_new)].to_numpy()
    return 1 / (1 + np.exp(-new_scores))


def boost_classify__overwrite_leaf_values(X, y, X_new, n_trees, learning_rate, max_depth):
    start = np.log(np.sum(y == 1) / np.sum(y == 0))
    scores, new_scores = np.full(len(X), start), np.full(len(X_new), start)
    for _ in range(n_trees):
        p = _sigmoid(scores)
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=42).fit(X, y - p)
        leaves = tree.apply(X)
        for leaf in set(leaves):
            inside = leaves == leaf
            curvature = p[inside] @ (1 - p[inside])
            tree.tree_.value[leaf, 0, 0] = (y - p)[inside].sum() / curvature if curvature else 0
        scores += learning_rate * tree.predict(X)
        new_scores += learning_rate * tree.predict(X_new)
    return _sigmoid(new_scores)
