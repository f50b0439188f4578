"""CART in plain Python, following every tie. A mistake is the same with one part replaced."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, pairwise
from statistics import fmean

import numpy as np

from mlgrade import OneOf, assume, sealed_mistake

from ._trees import LABEL_ERRORS, best, need_positions, options

# Ties multiply. Past this many nodes the oracle needs another case, and a mistake takes the first.
MAX_NODES = 200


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
    merges: bool = False
    is_oracle: bool = False

    def __call__(self, X, y, criterion, max_depth, min_samples_leaf):
        columns, targets, nodes = X.T.tolist(), y.tolist(), count()
        impurity, limit = getattr(self, criterion), self.depth(max_depth)
        leaf = self.mean if criterion == "squared_error" else self.label

        def cost(side):
            return self.weight(side) * impurity(side)

        def grow(rows, depth):
            has_room = next(nodes) < MAX_NODES
            assume(has_room or not self.is_oracle)
            here = [targets[row] for row in rows]
            if self.pure(here) or (limit is not None and depth >= limit):
                return leaf(here)
            gains, orders, whole = {}, {}, cost(here)
            for j in range(len(columns)):
                order = orders[j] = sorted(rows, key=columns[j].__getitem__)
                ordered = [targets[row] for row in order]
                for i, (a, b) in enumerate(pairwise(order), 1):
                    sizes = i, len(rows) - i, min_samples_leaf
                    if columns[j][a] < columns[j][b] and self.allowed(*sizes):
                        gains[j, i] = whole - cost(ordered[:i]) - cost(ordered[i:])
            ties = best(gains, abs(whole)) if gains else []
            found = []
            for j, i in ties if whole and has_room else ties[:1]:
                if not self.kept(gains[j, i] / (whole or 1), i, len(rows) - i, min_samples_leaf):
                    found += options(leaf(here))
                    continue
                x = [columns[j][row] for row in orders[j]]
                left = grow(sorted(orders[j][:i]), depth + 1)
                right = grow(sorted(orders[j][i:]), depth + 1)
                threshold = self.threshold(x[i - 1], x[i], x, columns[j])
                node = {"feature": j, "threshold": threshold, "left": left, "right": right}
                equal = [a for a in options(left) if a in options(right)] if self.merges else []
                found += equal
                if not equal or len(options(left) + options(right)) > 2:
                    found.append(node)
            return OneOf(found) if found else leaf(here)

        return grow(range(len(y)), 0)


def fit_cart(**case):
    return Cart(is_oracle=True)(**case)


@sealed_mistake("fit_cart", minor=True)
def stops_without_gain(**case):
    """You make a leaf when no split lowers the impurity. Split anyway: with XOR, the first split
    gains nothing and the second decides every row."""
    return Cart(kept=lambda gain, *_: gain > 1e-12)(**case)


@sealed_mistake("fit_cart", minor=True)
def threshold_at_value(**case):
    """Your thresholds are values from the data. Take the midpoint of two neighbouring values, so
    that a new row between them goes to the nearer side."""
    return Cart(threshold=lambda low, high, *_: OneOf([low, high]))(**case)


@sealed_mistake("fit_cart")
def between_equal_values(**case):
    """You also try midpoints between equal values, and those are the values themselves. Take the
    distinct values first."""

    def threshold(low, high, here, everywhere):
        return low if here.count(low) > 1 else (low + high) / 2

    return Cart(threshold=threshold)(**case)


@sealed_mistake("fit_cart", minor=True)
def midpoints_of_all_rows(**case):
    """Your thresholds are midpoints from the whole training set. Each node needs the midpoints of
    the rows that reach it, whose neighbours may be others."""

    def threshold(low, high, here, everywhere):
        values = sorted({value for value in everywhere if low <= value <= high})
        return OneOf([fmean(values[:2]), fmean(values[-2:])])

    return Cart(threshold=threshold)(**case)


@sealed_mistake("fit_cart")
def floored_midpoint(right, **case):
    """With integers you lose the fraction of a midpoint. The midpoint of 1 and 2 is 1.5."""
    floored = Cart(threshold=lambda low, high, *_: (low + high) // 2)
    return floored(**case) if case["X"].dtype.kind == "i" else right


@sealed_mistake("fit_cart")
def unweighted_sides(**case):
    """You combine the impurities of the two sides without weighting them by size. Cutting off one
    row then looks good, since a single row is always pure."""
    return Cart(weight=lambda side: 1)(**case)


@sealed_mistake("fit_cart", minor=True)
def sample_variance(**case):
    """Your variance divides by n − 1, which overrates small sides. The impurity is the plain mean
    of the squared deviations."""
    return Cart(squared_error=lambda y: _variance(y) * len(y) / max(len(y) - 1, 1))(**case)


@sealed_mistake("fit_cart")
def standard_deviation(**case):
    """You weight the sides' standard deviations. Squared error needs their variances, which can
    prefer another split."""
    return Cart(squared_error=lambda y: math.sqrt(_variance(y)))(**case)


@sealed_mistake("fit_cart")
def gini_for_entropy(**case):
    """For "entropy" your splits are those of the Gini index. The two do not always agree."""
    return Cart(entropy=_gini)(**case)


@sealed_mistake("fit_cart")
def entropy_for_gini(**case):
    """For "gini" your splits are those of the entropy. The two do not always agree."""
    return Cart(gini=_entropy)(**case)


@sealed_mistake("fit_cart")
def one_level_too_deep(**case):
    """Your trees go one level beyond max_depth. The root has depth 0, and a node at max_depth is a
    leaf."""
    return Cart(depth=lambda limit: None if limit is None else limit + 1)(**case)


@sealed_mistake("fit_cart")
def one_level_too_shallow(**case):
    """Your trees stop one level before max_depth. The root has depth 0, so max_depth=1 allows one
    split."""
    return Cart(depth=lambda limit: limit and limit - 1)(**case)


@sealed_mistake("fit_cart")
def zero_depth_unlimited(**case):
    """You treat max_depth=0 like None. Both are false in a condition, but 0 asks for a single
    leaf."""
    return Cart(depth=lambda limit: limit or None)(**case)


@sealed_mistake("fit_cart")
def ignores_depth(**case):
    """Your trees keep growing past max_depth. Each child must know that it is one level deeper than
    its parent."""
    return Cart(depth=lambda limit: 0 if limit == 0 else None)(**case)


@sealed_mistake("fit_cart")
def ignores_leaf_size(**case):
    """You allow splits that leave fewer than min_samples_leaf rows on a side, so a leaf can still
    memorise one row."""
    return Cart(allowed=lambda *_: True)(**case)


@sealed_mistake("fit_cart")
def size_of_parent(**case):
    """You compare min_samples_leaf with the rows of the node to be split. It is a limit on each of
    the two sides."""
    limits = (
        lambda left, right, fewest: left + right >= fewest,
        lambda left, right, fewest: left + right > fewest,
        lambda left, right, fewest: left + right >= 2 * fewest,
    )
    return OneOf(Cart(allowed=limit)(**case) for limit in limits)


@sealed_mistake("fit_cart")
def left_size_only(**case):
    """You hold only the left side to min_samples_leaf. Both sides need that many rows."""
    return Cart(allowed=lambda left, right, fewest: left >= fewest)(**case)


@sealed_mistake("fit_cart")
def right_size_only(**case):
    """You hold only the right side to min_samples_leaf. Both sides need that many rows."""
    return Cart(allowed=lambda left, right, fewest: right >= fewest)(**case)


@sealed_mistake("fit_cart")
def strict_leaf_size(**case):
    """You demand more than min_samples_leaf rows on a side. Exactly that many is enough."""
    return Cart(allowed=lambda left, right, fewest: min(left, right) > fewest)(**case)


@sealed_mistake("fit_cart")
def gives_up_on_small_side(**case):
    """You find the best split first, and make a leaf if one of its sides is too small. Rule out
    such splits before choosing: the next best may be allowed."""
    return Cart(allowed=lambda *_: True, kept=lambda gain, *sizes: Cart.allowed(*sizes))(**case)


@sealed_mistake("fit_cart")
def splits_pure_nodes(**case):
    """You go on splitting rows whose targets are all equal. There is nothing left to separate, so
    they make a leaf."""
    return Cart(pure=lambda y: False)(**case)


@sealed_mistake("fit_cart")
def nearly_pure(y, criterion, right):
    """You treat targets that are nearly equal as equal. How small a difference matters depends on
    the units, so only equal targets make a node pure."""
    close = criterion == "squared_error" and np.allclose(y, y[0], atol=1e-5)
    return OneOf([y.mean(), right]) if close else right


@sealed_mistake("fit_cart", minor=True)
def merges_equal_leaves(**case):
    """You replace a split by a leaf when both its leaves predict the same. Keep it: removing splits
    is the job of pruning."""
    return Cart(merges=True)(**case)


@sealed_mistake("fit_cart")
def truncated_mean(**case):
    """With integer targets your leaves lose their fractions. The mean of 1 and 2 is 1.5."""
    return Cart(mean=lambda y: int(fmean(y)) if isinstance(y[0], int) else fmean(y))(**case)


@sealed_mistake("fit_cart")
def first_label(**case):
    """A leaf with mixed labels gets the label of its first row. It should get the most common
    one."""
    return Cart(label=lambda y: y[0])(**case)


@sealed_mistake("fit_cart", raises=LABEL_ERRORS)
def labels_as_positions(y, criterion, right):
    """Your code works only for labels 0, 1, 2 and so on. Labels are names: they may be strings, or
    negative."""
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


def cart_predict(**case):
    return Router()(**case)


@sealed_mistake("cart_predict")
def equal_goes_right(**case):
    """A value equal to the threshold goes right in your code. It must go left, as it did when the
    tree was grown."""
    return Router(lambda row, j, t: row[j] < t)(**case)


@sealed_mistake("cart_predict")
def sides_swapped(**case):
    """You send small values right and large ones left. A row goes left when its value is at most
    the threshold."""
    return Router(lambda row, j, t: row[j] > t)(**case)


@sealed_mistake("cart_predict")
def first_feature(**case):
    """You compare column 0 at every node. Each node names the feature that it asks about."""
    return Router(lambda row, j, t: row[0] <= t)(**case)


@sealed_mistake("cart_predict")
def feature_of_root(tree, X):
    """You compare the root's feature at every node. Each node names the feature that it asks
    about."""
    return Router(lambda row, j, t: row[tree["feature"]] <= t)(tree, X)


@sealed_mistake("cart_predict", minor=True)
def tolerant_comparison(**case):
    """Values just above a threshold go left in your code. Compare exactly, in full precision: how
    small a difference matters depends on the units."""
    near = (lambda x, t: x <= t + 1e-9, lambda x, t: x <= t + 1e-8 + 1e-5 * abs(t))
    return OneOf(Router(lambda row, j, t, test=test: test(row[j], t))(**case) for test in near)


def _is_twig(node):
    return not any(isinstance(node[side], dict) for side in ("left", "right"))


def _leaves(node):
    return _leaves(node["left"]) + _leaves(node["right"]) if isinstance(node, dict) else [node]


@dataclass(frozen=True)
class Pruner:
    router: Router = Router()
    replaces: Callable = lambda leaf_errors, errors: leaf_errors <= errors
    eligible: Callable = lambda node, pruned, rows: True
    labels: Callable = lambda here, everywhere: best(Counter(here))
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
            labels = self.labels(here, everywhere)
            if not isinstance(node, dict):
                return OneOf(labels)
            pruned = dict(node)
            for side in ("left", "right"):
                pruned[side] = visit(node[side], [p for p in rows if self.sends(node, p[0], side)])
            rival = pruned if self.bottom_up else node
            errors = sum(options(self.router.leaf(rival, row))[0] != label for row, label in rows)
            worse = self.replaces(len(here) - here.count(labels[0]), errors)
            return OneOf(labels) if worse and self.eligible(node, pruned, rows) else pruned

        return visit(tree, list(zip(X.tolist(), everywhere, strict=True)))


def prune(**case):
    return Pruner()(**case)


@sealed_mistake("prune")
def never_prunes(tree):
    """Your tree comes back as it went in. What the recursion returns must become the children of
    the node that you return."""
    return tree


@sealed_mistake("prune", minor=True)
def keeps_on_ties(**case):
    """You keep a subtree that makes just as many errors as a leaf. Prefer the leaf then: it is as
    good, and simpler."""
    return Pruner(replaces=lambda leaf_errors, errors: leaf_errors < errors)(**case)


@sealed_mistake("prune")
def top_down(**case):
    """You judge a node by its subtree as it was before pruning. Prune the children first: that can
    make the subtree better than the leaf."""
    return Pruner(bottom_up=False)(**case)


@sealed_mistake("prune")
def only_above_leaves(**case):
    """You consider only nodes whose children are both leaves. A node higher up can also be no
    better than a leaf, even if a split below it stayed."""
    return Pruner(eligible=lambda node, pruned, rows: _is_twig(pruned))(**case)


@sealed_mistake("prune")
def one_pass(**case):
    """You prune only the lowest decision nodes. Once they are done, their parents must be judged
    too, up to the root."""
    return Pruner(eligible=lambda node, pruned, rows: _is_twig(node))(**case)


@sealed_mistake("prune")
def root_stays(**case):
    """You never replace the root. It is judged like any other node, so the result may be a single
    leaf."""
    return Pruner(eligible=lambda node, pruned, rows: node is not case["tree"])(**case)


@sealed_mistake("prune")
def one_row_stays(**case):
    """You keep a node that only one row reaches. One row is enough to judge it by."""
    return Pruner(eligible=lambda node, pruned, rows: len(rows) > 1)(**case)


@sealed_mistake("prune")
def relabels_leaves(**case):
    """You give existing leaves the majority label of their rows. Pruning only replaces decision
    nodes; a leaf keeps what it learned in training."""
    return Pruner(relabels=True)(**case)


@sealed_mistake("prune")
def prunes_unreached(**case):
    """You turn a node that no row reaches into a leaf. There is no evidence against it, so it
    stays."""
    return Pruner(unreached=lambda node, y: OneOf([*_leaves(node), *sorted(set(y)), 0, None]))(
        **case
    )


@sealed_mistake("prune", raises=(ValueError, IndexError))
def fails_without_rows(**case):
    """Your code fails at a node that no row reaches, since no rows have no majority. Such a node
    stays as it is."""
    return Pruner(unreached=lambda node, y: max([]))(**case)


@sealed_mistake("prune")
def majority_of_all_rows(**case):
    """Your new leaves get the majority label of all the rows. Only the rows that reach a node count
    for it."""
    return Pruner(labels=lambda here, everywhere: best(Counter(everywhere)))(**case)


@sealed_mistake("prune")
def equal_sent_right(**case):
    """A value equal to the threshold goes right in your code. It must go left, as it did when the
    tree was grown."""
    strict = Router(lambda row, j, t: row[j] < t)
    return OneOf(
        Pruner(counting, labels=ties, sends=lambda n, row, to: strict.side(n, row) == to)(**case)
        for counting in (strict, Router())
        for ties in (Pruner.labels, lambda here, _: best(Counter(sorted(here))))
    )


@sealed_mistake("prune", raises=LABEL_ERRORS)
def counts_by_position(tree, y, right):
    """Your code works only for labels 0, 1, 2 and so on. Labels are names: they may be strings, or
    negative."""
    if isinstance(tree, dict):
        need_positions(y)
    return right
