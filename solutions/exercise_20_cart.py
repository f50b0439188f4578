"""CART and pruning: reference solution."""

from statistics import mode
from typing import Any

import numpy as np


def _cost(sides: np.ndarray, y: np.ndarray, criterion: str) -> np.ndarray:
    """Return size times impurity for each row of `sides`, a mask over `y`."""
    sizes = sides.sum(axis=1)
    if criterion == "squared_error":
        return sizes * np.var(np.broadcast_to(y, sides.shape), axis=1, where=sides)
    counts = np.array([sides[:, y == label].sum(axis=1) for label in np.unique(y)])
    shares = counts / sizes
    if criterion == "gini":
        return np.sum(counts * (1 - shares), axis=0)
    return -np.sum(np.log2(shares**shares) * sizes, axis=0)  # 0 ** 0 is 1


def fit_cart(
    X: np.ndarray,
    y: np.ndarray,
    criterion: str,
    max_depth: int | None,
    min_samples_leaf: int,
) -> Any:
    leaf = float(np.mean(y)) if criterion == "squared_error" else mode(y.tolist())
    if max_depth == 0 or len(np.unique(y)) == 1:
        return leaf
    splits = []
    for feature, x in enumerate(X.T):
        values = np.unique(x)
        midpoints = values[:-1] / 2 + values[1:] / 2
        lefts = x <= midpoints[:, None]
        costs = _cost(lefts, y, criterion) + _cost(~lefts, y, criterion)
        allowed = np.minimum(lefts.sum(axis=1), (~lefts).sum(axis=1)) >= min_samples_leaf
        splits += [(costs[i], feature, float(midpoints[i])) for i in np.flatnonzero(allowed)]
    if not splits:
        return leaf
    _, feature, threshold = min(splits)
    left = X[:, feature] <= threshold
    depth = None if max_depth is None else max_depth - 1
    return {
        "feature": feature,
        "threshold": threshold,
        "left": fit_cart(X[left], y[left], criterion, depth, min_samples_leaf),
        "right": fit_cart(X[~left], y[~left], criterion, depth, min_samples_leaf),
    }


def cart_predict(tree: Any, X: np.ndarray) -> np.ndarray:
    def descend(node: Any, row: np.ndarray) -> Any:
        while isinstance(node, dict):
            node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
        return node

    return np.array([descend(tree, row) for row in X])


def prune(tree: Any, X: np.ndarray, y: np.ndarray) -> Any:
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    left = X[:, tree["feature"]] <= tree["threshold"]
    pruned = {
        **tree,
        "left": prune(tree["left"], X[left], y[left]),
        "right": prune(tree["right"], X[~left], y[~left]),
    }
    leaf = mode(y.tolist())
    return leaf if np.sum(y != leaf) <= np.sum(y != cart_predict(pruned, X)) else pruned
