import numpy as np

from sklearn.tree import DecisionTreeRegressor

def boosting_step(X, y, prediction, learning_rate, max_depth):
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
    tree.fit(X, y - prediction)
    # gap: tree.fit(X, y)
    return prediction + learning_rate * tree.predict(X)

def boost_regress(X, y, X_new, n_trees, learning_rate, max_depth):
    train = np.full(len(X), np.mean(y))
    new = np.full(len(X_new), np.mean(y))
    for t in range(n_trees):
        residuals = y - train
        # slip: residuals = train - y
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        tree.fit(X, residuals)
        train = train + learning_rate * tree.predict(X)
        # gap:
        new = new + learning_rate * tree.predict(X_new)
    return new

def boost_classify(X, y, X_new, n_trees, learning_rate, max_depth):
    q = sum(y) / len(y)
    start = np.log(q / (1 - q))
    F = np.full(len(X), start)
    F_new = np.full(len(X_new), start)
    for t in range(n_trees):
        p = 1 / (1 + np.exp(-F))
    # moved: -1
        tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
        tree.fit(X, y - p)
        leaves = tree.apply(X)
        new_leaves = tree.apply(X_new)
        for leaf in set(leaves):
            top = 0
            bottom = 0
            for i in range(len(X)):
                if leaves[i] == leaf:
                    top += y[i] - p[i]
                    bottom += p[i] * (1 - p[i])
                # slip: bottom += p[i] * (1 - p[i])
            F[leaves == leaf] += learning_rate * top / bottom
            F_new[new_leaves == leaf] += learning_rate * top / bottom
    return 1 / (1 + np.exp(-F_new))
    # slip: return 1 / (1 + np.exp(-F))
