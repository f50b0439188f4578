"""Model-written right answers, written from the curriculum alone."""

import copy
import math
from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd


def _cost(targets, criterion):
    """The impurity of a list of targets, times its length."""
    n = len(targets)
    if criterion == "squared_error":
        mean = math.fsum(targets) / n
        return math.fsum((t - mean) ** 2 for t in targets)
    counts = Counter(targets).values()
    if criterion == "gini":
        return n - sum(c * c for c in counts) / n
    return math.fsum(c * math.log2(n / c) for c in counts)


def _side_score(sums, sizes, criterion):
    """Higher is better. The sums are class counts, or sums of centred targets."""
    if criterion == "entropy":
        return np.nansum(sums * np.log(sums / sizes[:, None]), axis=1)
    return (sums**2).sum(axis=1) / sizes


def _walk(node, row):
    while isinstance(node, dict):
        node = node["right"] if row[node["feature"]] > node["threshold"] else node["left"]
    return node


def fit_cart__plain_lists_last_of_ties(X, y, criterion, max_depth, min_samples_leaf):
    def grow(data, depth):
        targets = [t for _, t in data]
        best, lowest = None, math.inf
        if len(set(targets)) > 1 and depth != max_depth:
            for j in range(X.shape[1]):
                for a, b in pairwise(sorted({row[j] for row, _ in data})):
                    left = [t for row, t in data if row[j] <= a]
                    right = [t for row, t in data if row[j] > a]
                    if min(len(left), len(right)) < min_samples_leaf:
                        continue
                    cost = _cost(left, criterion) + _cost(right, criterion)
                    if cost <= lowest:
                        best, lowest = (j, (a + b) / 2), cost
        if best is None:
            if criterion == "squared_error":
                return sum(targets) / len(targets)
            return max(sorted(set(targets), reverse=True), key=targets.count)
        j, cut = best
        return {
            "feature": j,
            "threshold": cut,
            "left": grow([pair for pair in data if pair[0][j] <= cut], depth + 1),
            "right": grow([pair for pair in data if pair[0][j] > cut], depth + 1),
        }

    return grow(list(zip(X.tolist(), y.tolist())), 0)


def fit_cart__cumulative_sums_stack(X, y, criterion, max_depth, min_samples_leaf):
    regression = criterion == "squared_error"
    top = {}
    stack = [(top, "root", X.astype(float), y, math.inf if max_depth is None else max_depth)]
    while stack:
        parent, key, rows, targets, room = stack.pop()
        labels, counts = np.unique(targets, return_counts=True)
        parent[key] = targets.mean() if regression else labels[counts.argmax()]
        if len(labels) == 1 or room == 0:
            continue
        coded = (targets - targets.mean())[:, None] if regression else targets[:, None] == labels
        sizes = np.arange(1, len(rows))
        roomy = np.minimum(sizes, sizes[::-1]) >= min_samples_leaf
        order = np.argsort(rows, axis=0)
        ordered = np.take_along_axis(rows, order, axis=0)
        scores = np.full((len(sizes), rows.shape[1]), -np.inf)
        for j in range(rows.shape[1]):
            left = np.cumsum(coded[order[:, j]], axis=0)[:-1]
            score = _side_score(left, sizes, criterion)
            score += _side_score(coded.sum(axis=0) - left, sizes[::-1], criterion)
            legal = roomy & (np.diff(ordered[:, j]) > 0)
            scores[legal, j] = score[legal]
        if np.isfinite(scores.max()):
            i, j = np.unravel_index(scores.argmax(), scores.shape)
            node = parent[key] = {"feature": j, "threshold": ordered[i : i + 2, j].mean()}
            mask = rows[:, j] <= node["threshold"]
            stack.append((node, "left", rows[mask], targets[mask], room - 1))
            stack.append((node, "right", rows[~mask], targets[~mask], room - 1))
    return top["root"]


def fit_cart__pandas_most_balanced_of_ties(X, y, criterion, max_depth, min_samples_leaf):
    options = []
    if pd.Series(y).nunique() > 1 and (max_depth is None or max_depth > 0):
        for j, column in enumerate(X.T.astype(float)):
            values = np.unique(column)
            for cut in values[:-1] + np.diff(values) / 2:
                left, right = y[column <= cut].tolist(), y[column > cut].tolist()
                smaller = min(len(left), len(right))
                if smaller >= min_samples_leaf:
                    cost = _cost(left, criterion) + _cost(right, criterion)
                    options.append((cost, -smaller, j, cut))
    if not options:
        series = pd.Series(y)
        return series.mean() if criterion == "squared_error" else series.value_counts().index[0]
    _, _, j, cut = min(options)
    depth = None if max_depth is None else max_depth - 1
    node = dict(feature=j, threshold=cut)
    for side, mask in (("right", X[:, j] > cut), ("left", X[:, j] <= cut)):
        node[side] = fit_cart__pandas_most_balanced_of_ties(
            X[mask], y[mask], criterion, depth, min_samples_leaf
        )
    return node


def cart_predict__tuple(tree, X):
    return tuple(_walk(tree, row) for row in X.tolist())


def cart_predict__masks_object_array(tree, X):
    result = np.empty(len(X), dtype=object)
    if isinstance(tree, dict):
        mask = X[:, tree["feature"]] <= tree["threshold"]
        result[mask] = cart_predict__masks_object_array(tree["left"], X[mask])
        result[~mask] = cart_predict__masks_object_array(tree["right"], X[~mask])
    else:
        result[:] = tree
    return result


def cart_predict__pandas_apply(tree, X):
    return pd.DataFrame(X).apply(lambda row: _walk(tree, row), axis=1)


def prune__error_counts_last_of_ties(tree, X, y):
    def visit(node, data):
        labels = [label for _, label in data]
        if not isinstance(node, dict) or not data:
            return node, sum(label != node for label in labels)
        j, cut = node["feature"], node["threshold"]
        left, left_errors = visit(node["left"], [d for d in data if d[0][j] <= cut])
        right, right_errors = visit(node["right"], [d for d in data if d[0][j] > cut])
        majority = max(sorted(set(labels), reverse=True), key=labels.count)
        leaf_errors = len(labels) - labels.count(majority)
        if leaf_errors <= left_errors + right_errors:
            return majority, leaf_errors
        return {**node, "left": left, "right": right}, left_errors + right_errors

    return visit(tree, list(zip(X.tolist(), y.tolist())))[0]


def prune__deepcopy_reverse_levels(tree, X, y):
    top = {"root": copy.deepcopy(tree)}
    pending, reached = [(top, "root", np.arange(len(y)))], []
    while pending:
        parent, key, rows = pending.pop(0)
        node = parent[key]
        if isinstance(node, dict) and len(rows):
            reached.append((parent, key, rows))
            mask = X[rows, node["feature"]] <= node["threshold"]
            pending += [(node, "left", rows[mask]), (node, "right", rows[~mask])]
    for parent, key, rows in reversed(reached):
        label, count = Counter(y[rows]).most_common(1)[0]
        if count >= sum(_walk(parent[key], X[i]) == y[i] for i in rows):
            print("pruning a node with", len(rows), "rows")
            parent[key] = label
    return top["root"]


def prune__pandas_accuracy(tree, X, y):
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    mask = X[:, tree["feature"]] <= tree["threshold"]
    subtree = tree | {
        "left": prune__pandas_accuracy(tree["left"], X[mask], y[mask]),
        "right": prune__pandas_accuracy(tree["right"], X[~mask], y[~mask]),
    }
    labels = pd.Series(y)
    majority = labels.mode().iloc[0]
    kept_accuracy = (labels == cart_predict__pandas_apply(subtree, X)).mean()
    return subtree if kept_accuracy > (labels == majority).mean() else majority
