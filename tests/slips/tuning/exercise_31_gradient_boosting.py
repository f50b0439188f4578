import numpy as np
from sklearn.tree import DecisionTreeRegressor


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def boosting_step(X, y, prediction, learning_rate, max_depth):
    residuals = y - prediction.astype(float)
    tree = DecisionTreeRegressor(max_depth=max_depth)
    tree.fit(X, residuals)
    # slip: tree.fit(X, y)
    return prediction + learning_rate * tree.predict(X)


def boost_regress(X, y, X_new, n_trees, learning_rate, max_depth):
    fitted = np.full(len(X), np.mean(y))
    result = np.full(len(X_new), np.mean(y))
    # gap: result = np.zeros(len(X_new))
    for t in range(n_trees):
        tree = DecisionTreeRegressor(max_depth=max_depth)
        tree.fit(X, y - fitted)
        fitted = fitted + learning_rate * tree.predict(X)
        # gap:
        result = result + learning_rate * tree.predict(X_new)
        # gap: result = result + tree.predict(X_new)
    return result


def boost_classify(X, y, X_new, n_trees, learning_rate, max_depth):
    start = np.log(np.mean(y) / (1 - np.mean(y)))
    scores = np.full(len(X), start)
    new_scores = np.full(len(X_new), start)
    for t in range(n_trees):
        p = sigmoid(scores)
        tree = DecisionTreeRegressor(max_depth=max_depth).fit(X, y - p)
        leaves = tree.apply(X)
        new_leaves = tree.apply(X_new)
        for leaf in set(leaves):
            inside = leaves == leaf
            value = np.sum(y[inside] - p[inside]) / np.sum(p[inside] * (1 - p[inside]))
            scores[inside] += learning_rate * value
            # slip: scores[inside] = learning_rate * value
            new_scores[new_leaves == leaf] += learning_rate * value
    return sigmoid(new_scores)
