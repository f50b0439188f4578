"""Model-written right answers that differ in their method."""

import copy
import math
import statistics
from collections import Counter

import numpy as np
import pandas as pd


def _total_impurity(targets, criterion):
    n = len(targets)
    if criterion == "squared_error":
        mean = math.fsum(targets) / n
        return sum((v - mean) ** 2 for v in targets)
    counts = Counter(targets).values()
    if criterion == "gini":
        return n - sum(c * c for c in counts) / n
    return n * math.log(n) - sum(c * math.log(c) for c in counts)


def _prefix_costs(y, criterion):
    sizes = np.arange(1, len(y) + 1)
    if criterion == "squared_error":
        y = y.astype(float)
        return np.cumsum(y**2) - np.cumsum(y) ** 2 / sizes
    p = np.cumsum(y[:, None] == np.unique(y), axis=0) / sizes[:, None]
    if criterion == "gini":
        return sizes * (p * (1 - p)).sum(axis=1)
    return -sizes * (p * np.log2(np.where(p > 0, p, 1))).sum(axis=1)


def _gain(y, left, criterion):
    share = left.mean()
    if criterion == "squared_error":
        return share * (1 - share) * (y[left].mean() - y[~left].mean()) ** 2
    members = y[:, None] == np.unique(y)
    a, b, whole = members[left].mean(axis=0), members[~left].mean(axis=0), members.mean(axis=0)
    if criterion == "gini":
        return share * (1 - share) * np.sum((a - b) ** 2)
    return share * np.log((a / whole) ** a).sum() + (1 - share) * np.log((b / whole) ** b).sum()


def _walk(tree, row):
    while isinstance(tree, dict):
        tree = tree["right"] if row[tree["feature"]] > tree["threshold"] else tree["left"]
    return tree


def fit_cart__lists_last_ties(X, y, criterion, max_depth, min_samples_leaf):
    def grow(rows, depth):
        targets = [target for _, target in rows]
        best, lowest = None, math.inf
        if len(set(targets)) > 1 and depth != max_depth:
            for j in range(X.shape[1]):
                ordered = sorted(rows, key=lambda pair: pair[0][j])
                values = [target for _, target in ordered]
                for i in range(min_samples_leaf, len(rows) - min_samples_leaf + 1):
                    low, high = ordered[i - 1][0][j], ordered[i][0][j]
                    if low == high:
                        continue
                    cost = _total_impurity(values[:i], criterion)
                    cost += _total_impurity(values[i:], criterion)
                    if cost <= lowest:
                        best, lowest = (j, low + (high - low) / 2, ordered[:i], ordered[i:]), cost
        if best is None:
            if criterion == "squared_error":
                return sum(v / len(targets) for v in targets)
            return max(statistics.multimode(targets))
        j, t, left, right = best
        return dict(
            feature=j, threshold=t, left=grow(left, depth + 1), right=grow(right, depth + 1)
        )

    return grow(list(zip(X.tolist(), y.tolist())), 0)


def fit_cart__cumulative_sums(X, y, criterion, max_depth, min_samples_leaf):
    n, k = X.shape
    costs = np.full((n - 1, k), np.inf)
    ordered = np.sort(X, axis=0)
    sizes = np.arange(1, n)
    if max_depth != 0 and (y != y[0]).any():
        for j in range(k):
            targets = y[np.argsort(X[:, j])]
            total = _prefix_costs(targets, criterion)[:-1]
            total += _prefix_costs(targets[::-1], criterion)[-2::-1]
            allowed = (np.diff(ordered[:, j]) > 0) & (
                np.minimum(sizes, n - sizes) >= min_samples_leaf
            )
            costs[allowed, j] = total[allowed]
    if np.isinf(costs).all():
        labels, counts = np.unique(y, return_counts=True)
        return y.mean() if criterion == "squared_error" else labels[counts.argmax()]
    i, j = np.unravel_index(costs.argmin(), costs.shape)
    node = {"feature": j, "threshold": ordered[i : i + 2, j].mean()}
    left = X[:, j] <= node["threshold"]
    depth = None if max_depth is None else max_depth - 1
    for side, rows in (("left", left), ("right", ~left)):
        node[side] = fit_cart__cumulative_sums(X[rows], y[rows], criterion, depth, min_samples_leaf)
    return node


def fit_cart__stack_highest_gain(X, y, criterion, max_depth, min_samples_leaf):
    top = {}
    stack = [(top, "root", X, y, 0)]
    while stack:
        parent, key, rows, targets, depth = stack.pop()
        options = []
        if depth != max_depth and len(set(targets)) > 1:
            for j in range(X.shape[1]):
                values = np.unique(rows[:, j])
                for t in (values[1:] / 2 + values[:-1] / 2).tolist():
                    left = rows[:, j] <= t
                    smaller = min(left.sum(), (~left).sum())
                    if smaller >= min_samples_leaf:
                        options.append((_gain(targets, left, criterion), smaller, j, t))
        if not options:
            summary = statistics.mean if criterion == "squared_error" else statistics.mode
            parent[key] = summary(targets.tolist())
            continue
        _, _, j, t = max(options)
        parent[key] = {"threshold": t, "feature": j}
        for side, mask in (("left", rows[:, j] <= t), ("right", rows[:, j] > t)):
            stack.append((parent[key], side, rows[mask], targets[mask], depth + 1))
    return top["root"]


def cart_predict__while_tuple(tree, X):
    return tuple(_walk(tree, row) for row in X.tolist())


def cart_predict__nested_where(tree, X):
    if not isinstance(tree, dict):
        return np.full(len(X), tree)
    sides = [cart_predict__nested_where(tree[side], X) for side in ("left", "right")]
    return np.where(X[:, tree["feature"]] <= tree["threshold"], *sides)


def cart_predict__stack_object_array(tree, X):
    result = np.empty(len(X), dtype=object)
    stack = [(tree, np.arange(len(X)))]
    while stack:
        node, rows = stack.pop()
        if isinstance(node, dict):
            left = X[rows, node["feature"]] <= node["threshold"]
            stack += [(node["left"], rows[left]), (node["right"], rows[~left])]
        else:
            result[rows] = node
    return result


def prune__errors_passed_up(tree, X, y):
    def visit(node, rows):
        if not isinstance(node, dict) or not rows:
            return node, sum(label != node for _, label in rows)
        j, t = node["feature"], node["threshold"]
        left, wrong_left = visit(node["left"], [r for r in rows if r[0][j] <= t])
        right, wrong_right = visit(node["right"], [r for r in rows if r[0][j] > t])
        count, label = max((c, v) for v, c in Counter(label for _, label in rows).items())
        if len(rows) - count <= wrong_left + wrong_right:
            return label, len(rows) - count
        return {**node, "left": left, "right": right}, wrong_left + wrong_right

    return visit(tree, list(zip(X.tolist(), y.tolist())))[0]


def prune__accuracies(tree, X, y):
    if not isinstance(tree, dict) or len(y) == 0:
        return tree
    left = X[:, tree["feature"]] <= tree["threshold"]
    node = dict(tree)
    node["left"] = prune__accuracies(tree["left"], X[left], y[left])
    node["right"] = prune__accuracies(tree["right"], X[~left], y[~left])
    label = pd.Series(y).mode().iloc[0]
    kept = np.mean([_walk(node, row) == truth for row, truth in zip(X, y)])
    return label if np.mean(y == label) >= kept else node


def prune__copy_deepest_first(tree, X, y):
    top = {"root": copy.deepcopy(tree)}
    places = [(top, "root", list(range(len(y))))]
    for parent, key, rows in places:
        node = parent[key]
        if isinstance(node, dict):
            j, t = node["feature"], node["threshold"]
            places.append((node, "left", [i for i in rows if X[i, j] <= t]))
            places.append((node, "right", [i for i in rows if X[i, j] > t]))
    for parent, key, rows in reversed(places):
        if rows and isinstance(parent[key], dict):
            label, count = Counter(y[rows[::-1]]).most_common(1)[0]
            if count >= sum(_walk(parent[key], X[i]) == y[i] for i in rows):
                parent[key] = label
    return top["root"]
