"""Model-written right answers."""

import math

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _majority(labels):
    labels = list(labels)
    return max(labels, key=labels.count)


def _votes(kind, X, y, X_new, rows, features, max_depth):
    votes = []
    for sample, columns in zip(rows, features):
        tree = kind(max_depth=max_depth, random_state=1)
        tree.fit([[X[i][j] for j in columns] for i in sample], [y[i] for i in sample])
        votes.append(tree.predict([[row[j] for j in columns] for row in X_new]))
    return votes


def bootstrap_indices__loops(n, rng):
    return [math.floor(rng.random() * n) for _ in range(n)]


def bootstrap_indices__multinomial(n, rng):
    return np.repeat(np.arange(n), rng.multinomial(n, np.full(n, 1 / n)))


def majority_vote__loops(predictions):
    return [_majority(column) for column in zip(*predictions)]


def majority_vote__pandas(predictions):
    return pd.DataFrame(predictions).apply(lambda column: column.mode().iloc[-1])


def average_predictions__loops(predictions):
    return [_mean(column) for column in zip(*predictions)]


def average_predictions__matmul(predictions):
    return np.full(len(predictions), 1 / len(predictions)) @ predictions


def forest_classify__loops(X, y, X_new, rows, features, max_depth):
    votes = _votes(DecisionTreeClassifier, X, y, X_new, rows, features, max_depth)
    return [_majority(column) for column in zip(*votes)]


def forest_classify__tally(X, y, X_new, rows, features, max_depth):
    classes, codes = np.unique(y, return_inverse=True)
    tally = np.zeros((len(X_new), len(classes)))
    for t, (r, c) in enumerate(zip(rows, features)):
        tree = DecisionTreeClassifier(max_depth=max_depth, random_state=t).fit(
            X[np.ix_(r, c)], codes[r]
        )
        tally[np.arange(len(X_new)), tree.predict(X_new[:, c])] += 1
    return classes[::-1][tally[:, ::-1].argmax(axis=1)]


def forest_regress__loops(X, y, X_new, rows, features, max_depth):
    votes = _votes(DecisionTreeRegressor, X, y, X_new, rows, features, max_depth)
    return [_mean(column) for column in zip(*votes)]


def forest_regress__running_mean(X, y, X_new, rows, features, max_depth):
    mean = np.zeros(len(X_new))
    for t, (r, c) in enumerate(zip(rows, features), start=1):
        tree = DecisionTreeRegressor(max_depth=max_depth).fit(X[np.ix_(r, c)], y[r])
        mean += (tree.predict(X_new[:, c]) - mean) / t
    return mean
