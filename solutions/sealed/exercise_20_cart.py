"""CART in plain Python, following every tie. A mistake is the same with one part replaced."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, pairwise
from statistics import fmean, median

import numpy as np

from mlgrade import OneOf, assume

from ._trees import best, need_positions, options, overlap

MAX_NODES = 1500  # ties multiply, and every legal tree is stored


def _gini(y):
    return 1 - sum(size * size for size in Counter(y).values()) / len(y) ** 2


def _entropy(y):
    return sum(size * math.log2(len(y) / size) for size in Counter(y).values()) / len(y)


def _variance(y):
    return math.dist(y, [fmean(y)] * len(y)) ** 2 / len(y)


def _majority(y):
    return OneOf(best(Counter(y)))


@dataclass(frozen=True)
class Cart:
    gini: Callable = _gini
    entropy: Callable = _entropy
    squared_error: Callable = _variance
    weight: Callable = len
    label: Callable = _majority
    mean: Callable = fmean
    pure: Callable = lambda y: len(set(y)) == 1
    depth: Callable = lambda max_depth: max_depth
    allowed: Callable = lambda left, right, fewest: min(left, right) >= fewest
    kept: Callable = lambda gain, left, right, fewest: True
    threshold: Callable = lambda low, high, here, everywhere: (low + high) / 2
    reuses_features: bool = True
    merges: bool = False
    max_nodes: int = MAX_NODES

    def __call__(self, X, y, criterion, max_depth, min_samples_leaf):
        columns, targets, nodes = X.T.tolist(), y.tolist(), count()
        impurity, limit = getattr(self, criterion), self.depth(max_depth)
        leaf = self.mean if criterion == "squared_error" else self.label

        def cost(side):
            return self.weight(side) * impurity(side)

        def grow(rows, depth, features):
            assume(next(nodes) < self.max_nodes)
            here = [targets[row] for row in rows]
            if self.pure(here) or (limit is not None and depth >= limit):
                return leaf(here)
            gains, orders, whole = {}, {}, cost(here)
            for j in features:
                order = orders[j] = sorted(rows, key=columns[j].__getitem__)
                ordered = [targets[row] for row in order]
                for i, (a, b) in enumerate(pairwise(order), 1):
                    sizes = i, len(rows) - i, min_samples_leaf
                    if columns[j][a] < columns[j][b] and self.allowed(*sizes):
                        gains[j, i] = whole - cost(ordered[:i]) - cost(ordered[i:])
            ties = best(gains, abs(whole)) if gains else []
            found = []
            for j, i in ties if whole else ties[:1]:
                if not self.kept(gains[j, i] / (whole or 1), i, len(rows) - i, min_samples_leaf):
                    found += options(leaf(here))
                    continue
                x = [columns[j][row] for row in orders[j]]
                below = [other for other in features if self.reuses_features or other != j]
                left = grow(sorted(orders[j][:i]), depth + 1, below)
                right = grow(sorted(orders[j][i:]), depth + 1, below)
                threshold = self.threshold(x[i - 1], x[i], x, columns[j])
                node = {"feature": j, "threshold": threshold, "left": left, "right": right}
                equal = [a for a in options(left) if a in options(right)] if self.merges else []
                found += equal
                if not equal or len(options(left) + options(right)) > 2:
                    found.append(node)
            return OneOf(found) if found else leaf(here)

        return grow(range(len(y)), 0, range(len(columns)))


def fit_cart(X, y, criterion, max_depth, min_samples_leaf, trap):
    case = X, y, criterion, max_depth, min_samples_leaf
    legal = Cart(max_nodes=MAX_NODES // 10)(*case)
    assume(not (trap and overlap(legal, globals()[trap](*case))))
    return legal


def _midpoints_between(low, high, here, everywhere):
    values = sorted({value for value in everywhere if low <= value <= high})
    midpoints = [(a + b) / 2 for a, b in pairwise(values)]
    return OneOf([midpoints[0], midpoints[-1]])


stops_without_gain = Cart(kept=lambda gain, *_: gain > 1e-12)
threshold_at_value = Cart(threshold=lambda low, high, *_: OneOf([low, high]))
between_equal_values = Cart(
    threshold=lambda low, high, here, _: low if here.count(low) > 1 else (low + high) / 2
)
midpoints_of_all_rows = Cart(threshold=_midpoints_between)
unweighted_sides = Cart(weight=lambda side: 1)
weighted_twice = Cart(squared_error=lambda y: len(y) * _variance(y))
sample_variance = Cart(squared_error=lambda y: _variance(y) * len(y) / max(len(y) - 1, 1))
standard_deviation = Cart(squared_error=lambda y: math.sqrt(_variance(y)))
gini_for_entropy = Cart(entropy=_gini)
entropy_for_gini = Cart(gini=_entropy)
worst_split = Cart(weight=lambda side: -len(side))
one_level_too_deep = Cart(depth=lambda limit: None if limit is None else limit + 1)
one_level_too_shallow = Cart(depth=lambda limit: limit and limit - 1)
zero_depth_unlimited = Cart(depth=lambda limit: limit or None)
ignores_depth = Cart(depth=lambda limit: 0 if limit == 0 else None)
ignores_leaf_size = Cart(allowed=lambda *_: True)
left_size_only = Cart(allowed=lambda left, right, fewest: left >= fewest)
right_size_only = Cart(allowed=lambda left, right, fewest: right >= fewest)
strict_leaf_size = Cart(allowed=lambda left, right, fewest: min(left, right) > fewest)
gives_up_on_small_side = Cart(
    allowed=lambda *_: True, kept=lambda _, left, right, fewest: min(left, right) >= fewest
)
feature_used_once = Cart(reuses_features=False)
splits_pure_nodes = Cart(pure=lambda y: False)
merges_equal_leaves = Cart(merges=True)
median_leaf = Cart(mean=median)
majority_in_regression = Cart(mean=_majority)
truncated_mean = Cart(mean=lambda y: int(fmean(y)) if isinstance(y[0], int) else fmean(y))
first_label = Cart(label=lambda y: y[0])
smallest_label = Cart(label=min)


def _any_of(*variants):
    def model(X, y, criterion, max_depth, min_samples_leaf):
        return OneOf(cart(X, y, criterion, max_depth, min_samples_leaf) for cart in variants)

    return model


size_of_parent = _any_of(
    Cart(allowed=lambda left, right, fewest: left + right >= fewest),
    Cart(allowed=lambda left, right, fewest: left + right > fewest),
    Cart(allowed=lambda left, right, fewest: left + right >= 2 * fewest),
)


def floored_midpoint(X, y, criterion, max_depth, min_samples_leaf, right):
    floored = Cart(threshold=lambda low, high, *_: (low + high) // 2)
    return floored(X, y, criterion, max_depth, min_samples_leaf) if X.dtype.kind == "i" else right


def nearly_pure(y, criterion, right):
    close = criterion == "squared_error" and np.allclose(y, y[0], atol=1e-5)
    return OneOf([y.mean(), right]) if close else right


def labels_as_positions(y, criterion, right):
    if criterion != "squared_error":
        need_positions(y)
    return right


@dataclass(frozen=True)
class Router:
    goes_left: Callable = lambda row, feature, threshold: row[feature] <= threshold

    def side(self, node, row):
        return "left" if self.goes_left(row, node["feature"], node["threshold"]) else "right"

    def leaf(self, node, row):
        return self.leaf(node[self.side(node, row)], row) if isinstance(node, dict) else node

    def __call__(self, tree, X):
        return [self.leaf(tree, row) for row in X.tolist()]


def cart_predict(tree, X, trap):
    leaves = Router()(tree, X)
    if trap:
        assume(len(set(leaves)) > 1 and leaves != globals()[trap](tree, X))
        if isinstance(leaves[0], str):  # an array as wide as the first label must be too narrow
            assume(len(leaves[0]) < 10 < max(map(len, leaves)))
    return leaves


equal_goes_right = Router(lambda row, j, t: row[j] < t)
sides_swapped = Router(lambda row, j, t: row[j] > t)
first_feature = Router(lambda row, j, t: row[0] <= t)
truncated_threshold = Router(lambda row, j, t: row[j] <= int(t))
tolerant_comparison = Router(lambda row, j, t: row[j] <= t + 1e-9)


def _is_twig(node):
    return not any(isinstance(node[side], dict) for side in ("left", "right"))


def _leaves(node):
    return _leaves(node["left"]) + _leaves(node["right"]) if isinstance(node, dict) else [node]


@dataclass(frozen=True)
class Pruner:
    router: Router = Router()
    replaces: Callable = lambda leaf_errors, errors: leaf_errors <= errors
    eligible: Callable = lambda node, pruned, root: True
    labels: Callable = lambda node, here, everywhere: best(Counter(here))
    unreached: Callable = lambda node, everywhere: node
    bottom_up: bool = True
    relabels: bool = False
    sends: Callable = lambda node, row, side: Router().side(node, row) == side

    def __call__(self, tree, X, y):
        everywhere = y.tolist()

        def visit(node, rows):
            here = [label for _, label in rows]
            if not isinstance(node, dict) and not (self.relabels and rows):
                return node
            if not rows:
                return self.unreached(node, everywhere)
            labels = self.labels(node, here, everywhere)
            if not isinstance(node, dict):
                return OneOf(labels)
            pruned = dict(node)
            for side in ("left", "right"):
                pruned[side] = visit(node[side], [p for p in rows if self.sends(node, p[0], side)])
            rival = pruned if self.bottom_up else node
            errors = sum(options(self.router.leaf(rival, row))[0] != label for row, label in rows)
            worse = self.replaces(len(here) - here.count(labels[0]), errors)
            return OneOf(labels) if worse and self.eligible(node, pruned, tree) else pruned

        return visit(tree, list(zip(X.tolist(), everywhere, strict=True)))


def prune(tree, X, y, trap):
    legal = Pruner()(tree, X, y)
    assume(not (trap and overlap(legal, globals()[trap](tree, X, y))))
    return legal


def _no_majority(node, everywhere):
    raise ValueError


never_prunes = Pruner(eligible=lambda *_: False)
keeps_on_ties = Pruner(replaces=lambda leaf_errors, errors: leaf_errors < errors)
top_down = Pruner(bottom_up=False)
only_above_leaves = Pruner(eligible=lambda node, pruned, root: _is_twig(pruned))
one_pass = Pruner(eligible=lambda node, pruned, root: _is_twig(node))
root_stays = Pruner(eligible=lambda node, pruned, root: node is not root)
relabels_leaves = Pruner(relabels=True)
prunes_unreached = Pruner(
    unreached=lambda node, y: OneOf([*_leaves(node), *sorted(set(y)), 0, None])
)
fails_without_rows = Pruner(unreached=_no_majority)
majority_of_all_rows = Pruner(labels=lambda node, here, everywhere: best(Counter(everywhere)))
label_from_leaves = Pruner(
    labels=lambda node, here, _: best({label: here.count(label) for label in _leaves(node)})
)
rows_not_split = Pruner(sends=lambda *_: True)


def equal_sent_right(tree, X, y):
    """Rows are handed down wrongly, whichever way the errors are then counted."""

    def sends(node, row, side):
        return equal_goes_right.side(node, row) == side

    return OneOf(Pruner(router, sends=sends)(tree, X, y) for router in (equal_goes_right, Router()))


def counts_by_position(tree, y, right):
    if isinstance(tree, dict):
        need_positions(y)
    return right
