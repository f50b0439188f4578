"""Bagging and random forests: reference solution."""

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def bootstrap_indices(n: int, rng: np.random.Generator) -> np.ndarray:
    return rng.integers(n, size=n)


def majority_vote(predictions: np.ndarray) -> np.ndarray:
    labels = np.unique(predictions)
    votes = [np.sum(predictions == label, axis=0) for label in labels]
    return labels[np.argmax(votes, axis=0)]


def average_predictions(predictions: np.ndarray) -> np.ndarray:
    return np.mean(predictions, axis=0)


def _tree_predictions(
    tree: DecisionTreeClassifier | DecisionTreeRegressor,
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    rows: np.ndarray,
    features: np.ndarray,
) -> np.ndarray:
    predictions = []
    for sample, columns in zip(rows, features, strict=True):
        tree.fit(X[sample][:, columns], y[sample])
        predictions.append(tree.predict(X_new[:, columns]))
    return np.array(predictions)


def forest_classify(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    rows: np.ndarray,
    features: np.ndarray,
    max_depth: int | None,
) -> np.ndarray:
    tree = DecisionTreeClassifier(max_depth=max_depth)
    return majority_vote(_tree_predictions(tree, X, y, X_new, rows, features))


def forest_regress(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    rows: np.ndarray,
    features: np.ndarray,
    max_depth: int | None,
) -> np.ndarray:
    tree = DecisionTreeRegressor(max_depth=max_depth)
    return average_predictions(_tree_predictions(tree, X, y, X_new, rows, features))
