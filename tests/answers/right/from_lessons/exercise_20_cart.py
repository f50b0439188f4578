"""Model-written right answers."""

import math

import numpy as np


def _mean(values):
    values = [float(v) for v in values]
    return sum(values) / len(values)


def _entropy(y):
    y = list(y)
    total = 0.0
    for c in set(y):
        p = y.count(c) / len(y)
        total -= p * math.log(p, 2)
    return total


def _gini(y):
    y = list(y)
    return 1 - sum((y.count(c) / len(y)) ** 2 for c in set(y))


def _after(attribute, y, impurity):
    parts = {}
    for value, label in zip(attribute, y):
        parts.setdefault(value, []).append(label)
    return sum(len(part) / len(y) * impurity(part) for part in parts.values())


def _majority(labels):
    labels = list(labels)
    return max(labels, key=labels.count)


def _last_mode(labels):
    values, counts = np.unique(labels, return_counts=True)
    return values[np.flatnonzero(counts == counts.max())[-1]]


def _variance(values):
    mean = _mean(values)
    return _mean((v - mean) ** 2 for v in values)


def _walk(node, row):
    while isinstance(node, dict):
        node = node["left"] if row[node["feature"]] <= node["threshold"] else node["right"]
    return node


def fit_cart__lists(X, y, criterion, max_depth, min_samples_leaf):
    impurity = {"gini": _gini, "entropy": _entropy, "squared_error": _variance}[criterion]

    def grow(pairs, depth):
        labels = [label for _, label in pairs]
        best = None
        if len(set(labels)) > 1 and depth != max_depth:
            for j in range(X.shape[1]):
                values = sorted({row[j] for row, _ in pairs})
                for a, b in zip(values, values[1:]):
                    t = (a + b) / 2
                    goes_left = [row[j] <= t for row, _ in pairs]
                    if min(sum(goes_left), len(pairs) - sum(goes_left)) >= min_samples_leaf:
                        score = _after(goes_left, labels, impurity)
                        if best is None or score < best[0]:
                            best = score, j, t
        if best is None:
            return _mean(labels) if criterion == "squared_error" else _majority(labels)
        _, j, t = best
        left = grow([pair for pair in pairs if pair[0][j] <= t], depth + 1)
        right = grow([pair for pair in pairs if pair[0][j] > t], depth + 1)
        return {"feature": j, "threshold": t, "left": left, "right": right}

    return grow(list(zip(X.tolist(), y.tolist())), 0)


def fit_cart__sorted_last_of_ties(X, y, criterion, max_depth, min_samples_leaf):
    def cost(part):
        if criterion == "squared_error":
            return part.size * part.var()
        p = np.unique(part, return_counts=True)[1] / part.size
        return part.size * (p @ (1 - p) if criterion == "gini" else -p @ np.log2(p))

    def grow(rows, labels, levels):
        splits = []
        if levels > 0 and (labels != labels[0]).any():
            for j, column in enumerate(rows.T):
                order = column.argsort()
                xs, ys = column[order], labels[order]
                for i in range(min_samples_leaf, len(xs) - min_samples_leaf + 1):
                    if xs[i - 1] < xs[i]:
                        splits.append((-cost(ys[:i]) - cost(ys[i:]), j, xs[i - 1 : i + 1].mean()))
        if not splits:
            return labels.mean() if criterion == "squared_error" else _last_mode(labels)
        _, j, t = max(splits)
        mask = rows[:, j] <= t
        left, right = (grow(rows[m], labels[m], levels - 1) for m in (mask, ~mask))
        return dict(feature=j, threshold=t, left=left, right=right)

    return grow(X, y, np.inf if max_depth is None else max_depth)


def cart_predict__loops(tree, X):
    return [_walk(tree, row) for row in X]


def cart_predict__where(tree, X):
    def predict(node):
        if not isinstance(node, dict):
            return np.full(len(X), node)
        mask = X[:, node["feature"]] <= node["threshold"]
        return np.where(mask, predict(node["left"]), predict(node["right"]))

    return predict(tree)


def prune__loops(tree, X, y):
    def visit(node, rows):
        if not isinstance(node, dict) or not rows:
            return node
        j, t = node["feature"], node["threshold"]
        node = dict(node)
        node["left"] = visit(node["left"], [i for i in rows if X[i, j] <= t])
        node["right"] = visit(node["right"], [i for i in rows if X[i, j] > t])
        label = _majority(y[i] for i in rows)
        if sum(y[i] != label for i in rows) <= sum(y[i] != _walk(node, X[i]) for i in rows):
            return label
        return node

    return visit(tree, list(range(len(y))))


def prune__count_hits(tree, X, y):
    def visit(node, mask):
        if not isinstance(node, dict):
            return node, np.sum(y[mask] == node)
        if not mask.any():
            return node, 0
        low = X[:, node["feature"]] <= node["threshold"]
        left, left_hits = visit(node["left"], mask & low)
        right, right_hits = visit(node["right"], mask & ~low)
        label = _last_mode(y[mask])
        hits = np.sum(y[mask] == label)
        if hits >= left_hits + right_hits:
            return label, hits
        return {**node, "left": left, "right": right}, left_hits + right_hits

    return visit(tree, np.ones(len(y), dtype=bool))[0]
