"""Choosing the best split: reference solution."""

from collections.abc import Callable
from itertools import combinations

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
    if measure == "gain_ratio" and len(set(attribute)) > 1:
        return gain / _entropy(attribute)
    return gain


def _weighted_gini(left: np.ndarray, y: np.ndarray) -> float:
    return _remaining(left, y, _gini)


def best_attribute(X: np.ndarray, y: np.ndarray, measure: str) -> int:
    return int(np.argmax([_score(column, y, measure) for column in X.T]))


def best_split_point(x: np.ndarray, y: np.ndarray) -> float:
    values = np.unique(x)
    midpoints = values[:-1] / 2 + values[1:] / 2
    return float(min(midpoints, key=lambda t: _weighted_gini(x <= t, y)))


def best_subset(attribute: np.ndarray, y: np.ndarray) -> list:
    values = np.unique(attribute).tolist()
    subsets = [
        list(subset) for size in range(1, len(values)) for subset in combinations(values, size)
    ]
    return min(subsets, key=lambda side: _weighted_gini(np.isin(attribute, side), y))
