"""Model-written right answers, written from the stub alone."""

import statistics

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def bootstrap_indices__one_by_one(n, rng):
    return [int(rng.random() * n) for _ in range(n)]


def bootstrap_indices__sorted_choice(n, rng):
    return np.sort(rng.choice(n, size=n, replace=True))


def majority_vote__largest_tie(predictions):
    return [max(statistics.multimode(column)) for column in predictions.T.tolist()]


def majority_vote__pandas(predictions):
    return pd.DataFrame(predictions).mode().iloc[0]


def average_predictions__pandas(predictions):
    return pd.DataFrame(predictions).mean()


def _predictions(kind, X, y, X_new, rows, features, max_depth, seed):
    result = []
    for t, (sample, columns) in enumerate(zip(rows, features)):
        tree = kind(max_depth=max_depth, random_state=seed + t)
        tree.fit(X[sample][:, columns], y[sample])
        result.append(tree.predict(X_new[:, columns]).tolist())
    return result


def forest_classify__largest_tie(X, y, X_new, rows, features, max_depth):
    votes = _predictions(DecisionTreeClassifier, X, y, X_new, rows, features, max_depth, 42)
    return [max(statistics.multimode(column)) for column in zip(*votes)]


def forest_classify__pandas(X, y, X_new, rows, features, max_depth):
    votes = _predictions(DecisionTreeClassifier, X, y, X_new, rows, features, max_depth, 7)
    return pd.DataFrame(votes).apply(lambda column: column.value_counts().idxmax())


def forest_regress__seed_per_tree(X, y, X_new, rows, features, max_depth):
    values = _predictions(DecisionTreeRegressor, X, y, X_new, rows, features, max_depth, 123)
    return [statistics.fmean(column) for column in zip(*values)]
