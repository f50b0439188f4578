"""Growing a decision tree: reference solution."""

from collections.abc import Callable
from statistics import mode
from typing import Any

import numpy as np


def _shares(y: np.ndarray) -> np.ndarray:
    return np.unique(y, return_counts=True)[1] / len(y)


def _entropy(y: np.ndarray) -> float:
    shares = _shares(y)
    return -shares @ np.log2(shares)


def _gini(y: np.ndarray) -> float:
    shares = _shares(y)
    return shares @ (1 - shares)


def _remaining(attribute: np.ndarray, y: np.ndarray, impurity: Callable) -> float:
    parts = [y[attribute == value] for value in np.unique(attribute)]
    return sum(len(part) * impurity(part) for part in parts) / len(y)


def _score(attribute: np.ndarray, y: np.ndarray, measure: str) -> float:
    impurity = _gini if measure == "gini" else _entropy
    gain = impurity(y) - _remaining(attribute, y, impurity)
    return gain / _entropy(attribute) if measure == "gain_ratio" else gain


def fit_id3(X: np.ndarray, y: np.ndarray, measure: str) -> Any:
    majority = mode(y.tolist())
    candidates = [j for j, column in enumerate(X.T) if len(set(column)) > 1]
    if np.all(y == majority) or not candidates:
        return majority
    best = max(candidates, key=lambda j: _score(X[:, j], y, measure))
    column = X[:, best]
    branches = {
        value: fit_id3(X[column == value], y[column == value], measure)
        for value in np.unique(column).tolist()
    }
    return {"attribute": best, "branches": branches, "default": majority}


def tree_predict(tree: Any, X: np.ndarray) -> np.ndarray:
    def descend(node: Any, row: np.ndarray) -> Any:
        while isinstance(node, dict):
            node = node["branches"].get(row[node["attribute"]], node["default"])
        return node

    return np.array([descend(tree, row) for row in X])
