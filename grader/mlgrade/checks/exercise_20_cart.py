"""Checks of CART. A tree is judged node by node, against every split that ties for the best."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, matches, numbers, sealed, task

from ._data import HAND_SIZE
from ._trees import (
    ANSWERS,
    NUMBERS,
    Tree,
    codes,
    cut_short,
    draw_tree,
    either,
    expect_leaf,
    expect_split,
    options,
    place,
    renamed,
)

CRITERIA = ("gini", "entropy", "squared_error")

# By the number of rows: criterion, max_depth, min_samples_leaf and trap.
TYPICAL = {
    3: ("gini", None, 1, "threshold_at_value"),
    4: ("squared_error", 1, 1, "one_level_too_deep"),
    5: ("entropy", None, 1, "splits_pure_nodes"),
    6: ("gini", 2, 1, "one_level_too_shallow"),
    7: ("squared_error", 1, 1, "median_leaf"),
    8: ("gini", 1, 1, "first_label"),
    9: ("entropy", None, 2, "ignores_leaf_size"),
    10: ("gini", 3, 1, "feature_used_once"),
    11: ("squared_error", 2, 1, "unweighted_sides"),
    12: ("gini", 3, 1, "unweighted_sides"),
    13: ("entropy", 3, 1, "unweighted_sides"),
    14: ("squared_error", 3, 1, "midpoints_of_all_rows"),
    20: ("squared_error", 3, 2, "sample_variance"),
    21: ("squared_error", 3, 1, "standard_deviation"),
    22: ("entropy", 3, 1, "gini_for_entropy"),
    23: ("gini", 3, 1, "entropy_for_gini"),
    50: ("entropy", None, 4, ""),
    130: ("squared_error", 3, 5, ""),
}


def sample(rng: Rng, n: int, criterion: str) -> tuple[Array, Array]:
    """Return rows without repeated values, and targets that depend on them a little."""
    k = 2 if n < 12 else 3
    X = np.column_stack([rng.choice(3 * n, n, replace=False) for _ in range(k)])
    signal = X @ rng.normal(size=k) / n + rng.normal(size=n)
    if criterion == "squared_error":
        y = np.round(16 * signal) / 4  # quarters, so that equal targets have a variance of just 0
    else:
        ranks = signal.argsort().argsort()
        y = np.sort(codes(rng, n, 2 if n < 10 else 3))[ranks]
    return (X / 1 if n <= HAND_SIZE else (X - n) / 10), y


def fitting(
    X: Array, y: Array, criterion: str, depth: int | None = None, leaf: int = 1, trap: str = ""
) -> Inputs:
    limits = {"max_depth": depth, "min_samples_leaf": leaf}
    return {"X": X, "y": y, "criterion": criterion, **limits, "trap": trap}


def training(rng: Rng, n: int) -> Inputs:
    criterion = TYPICAL[n][0]
    X, y = sample(rng, n, criterion)
    return fitting(X, y, *TYPICAL[n])


def zero_gain(rng: Rng, n: int) -> Inputs:
    """no first split gains anything"""
    corners = rng.permutation(np.tile([[0, 0], [0, 1], [1, 0], [1, 1]], (n // 4, 1)))
    X = corners * rng.integers(1, 5, 2) + rng.integers(0, 5, 2)
    return fitting(X / 1, corners.sum(axis=1) % 2, CRITERIA[n % 3])


def whole(rng: Rng, n: int) -> Inputs:
    """the features and the targets are integers"""
    X = np.column_stack([rng.permutation(n) - n // 2 for _ in range(2)])
    return fitting(X, rng.integers(-9, 10, n), "squared_error", 1 + n // 8, 1, "truncated_mean")


def repeated(rng: Rng, n: int) -> Inputs:
    """a feature has the same value in several rows"""
    X, criterion = rng.integers(0, 2 + n // 4, (2 * n, 2)) / 1, CRITERIA[n % 3]
    return fitting(X, codes(rng, 2 * n, 3), criterion, 2, 1, "between_equal_values")


def inseparable(rng: Rng, n: int) -> Inputs:
    """rows with the same features have different targets"""
    X = np.column_stack([np.ones(n), codes(rng, n, n // 4)])
    return fitting(X, codes(rng, n, 2 + n // 4), CRITERIA[n % 3])


def named(rng: Rng, n: int, names: Sequence[Any]) -> Inputs:
    criterion = CRITERIA[n // 4 % 2]
    X, y = sample(rng, n + 2, criterion)
    return fitting(X, renamed(rng, y, names), criterion, n // 4, 1, "first_label" * (n == 4))


def strings(rng: Rng, n: int) -> Inputs:
    """the labels are strings"""
    return named(rng, n, ANSWERS)


def gaps(rng: Rng, n: int) -> Inputs:
    """the labels are integers with gaps, and some are negative"""
    return named(rng, n, NUMBERS)


def depth_zero(rng: Rng, n: int) -> Inputs:
    """max_depth is 0"""
    return fitting(*sample(rng, n + 1, CRITERIA[n % 3]), CRITERIA[n % 3], 0)


def best_not_allowed(rng: Rng, n: int) -> Inputs:
    """the best split would leave too few rows on one side"""
    criterion = CRITERIA[n % 3]
    trap = {4: "gives_up_on_small_side", 8: "left_size_only", 12: "right_size_only"}[n]
    return fitting(*sample(rng, n + 1, criterion), criterion, 2, 1 + n // 4, trap)


def just_enough(rng: Rng, n: int) -> Inputs:
    """there are just enough rows for one split, or one too few"""
    criterion = CRITERIA[n % 3]
    return fitting(*sample(rng, n - (n == 8), criterion), criterion, None, n // 2)


def equal_leaves(rng: Rng, n: int) -> Inputs:
    """both leaves of a split predict the same"""
    X, _ = sample(rng, n + 2, "gini")
    y = (rng.permutation(n + 2) == 0).astype(int)
    return fitting(X, y, CRITERIA[n // 4 % 2], 1, 1, "merges_equal_leaves")


def pure(rng: Rng, n: int) -> Inputs:
    """all targets are equal, or there is a single row"""
    X, y = sample(rng, n, CRITERIA[n % 3])
    rows = 1 if n == 12 else n
    return fitting(X[:rows], np.full(rows, y[0]), CRITERIA[n % 3])


def close_values(rng: Rng, n: int) -> Inputs:
    """the values of a feature lie very close together"""
    X, y = sample(rng, n, "gini")
    return fitting(X * 1e-9 + (n == 8), y, "gini", 2)


def close_targets(rng: Rng, n: int) -> Inputs:
    """the targets differ, but only slightly"""
    x = codes(rng, n, 2)  # a single possible split, so that rounding cannot decide
    steps = x + codes(rng, n, 2)
    assume(np.ptp(steps))
    y = {4: steps * 2.0**-20, 8: steps + 2.0**20, 12: steps * 2.0**-36}[n]
    return fitting(x[:, None] / 1, y, "squared_error")


def deep(rng: Rng, n: int) -> Inputs:
    """each split takes off a single row, so the tree is deep"""
    x = rng.permutation(2 * n)
    return fitting(x[:, None] / 1, 3.0**x, "squared_error")


@task(
    inputs=training,
    sizes=list(TYPICAL),
    edges=[
        *(zero_gain, whole, repeated, inseparable, strings, gaps, depth_zero, best_not_allowed),
        *(just_enough, equal_leaves, pure, close_values, close_targets, deep),
    ],
    edge_sizes=(4, 8, 12),
    formula=r"\min_{j,\,t} \; \frac{n_L \, I(y_L) + n_R \, I(y_R)}{n_L + n_R}",
    hints=[
        "Each side of a split is a smaller problem of the same kind, with one level less to spend.",
        "Write helpers for a group's impurity, for its leaf, and for the best allowed split, "
        "which may not exist.",
        "Return a leaf if the rows are pure or the depth is used up. Otherwise try each midpoint "
        "of each feature, skipping those with too small a side. If none is left, return a leaf; "
        "else grow both sides of the best.",
    ],
)
@sealed
def fit_cart(
    X: Array, y: Array, criterion: str, max_depth: int | None, min_samples_leaf: int
) -> Tree:
    """Every tree that some way of breaking ties gives."""


fit_cart.picture(draw_tree)


@fit_cart.judge
def node_by_node(answer: Tree, right: Tree, X: Array, y: Array, max_depth: int | None) -> None:
    def visit(node: Tree, legal: Tree, rows: Array, path: list[str]) -> None:
        where, splits = place(path), options(legal)
        if not isinstance(splits[0], dict):
            if (y[rows] == y[rows][0]).all():
                why = "its targets are all equal"
            elif len(path) == max_depth:
                why = "it is at max_depth, counting the root as 0"
            else:
                why = "no split leaves min_samples_leaf rows on both sides"
            return expect_leaf(node, legal, where, why)
        expect_split(node, legal, where, "its targets differ, and the limits allow a split")
        threshold = numbers(node["threshold"], (), f"{where}'s threshold")
        for split in splits:
            x = X[:, split["feature"]]
            left = rows & (x <= split["threshold"])
            if (
                matches(split["feature"], node["feature"])
                and (left == (x <= threshold))[rows].all()
            ):
                if not matches(split["threshold"], threshold):
                    raise Wrong(
                        f"{where} parts its rows well, but its threshold should be the midpoint "
                        f"{either([split['threshold']])}, not {threshold:.10g}."
                    )
                visit(node["left"], split["left"], left, [*path, "left"])
                return visit(node["right"], split["right"], rows & ~left, [*path, "right"])
        raise Wrong(
            f"{where} splits feature {node['feature']!r:.20} at {threshold:.10g}, which is not "
            f"among the best allowed splits of its {rows.sum()} rows. One of those is feature "
            f"{splits[0]['feature']} at {either([splits[0]['threshold']])}."
        )

    visit(answer, right, np.ones(len(y), bool), [])


@fit_cart.mistake
@sealed
def stops_without_gain() -> Tree:
    """You make a leaf when no split lowers the impurity. Split anyway: with XOR, the first split
    gains nothing and the second decides every row."""


@fit_cart.mistake
@sealed
def threshold_at_value() -> Tree:
    """Your thresholds are values from the data. Take the midpoint of two neighbouring values, so
    that a new row between them goes to the nearer side."""


@fit_cart.mistake
@sealed
def between_equal_values() -> Tree:
    """You also try midpoints between equal values, and those are the values themselves. Take the
    distinct values first."""


@fit_cart.mistake
@sealed
def midpoints_of_all_rows() -> Tree:
    """Your thresholds are midpoints from the whole training set. Each node needs the midpoints of
    the rows that reach it, whose neighbours may be others."""


@fit_cart.mistake
@sealed
def floored_midpoint() -> Tree:
    """You round midpoints down to whole numbers. The midpoint of 1 and 2 is 1.5."""


@fit_cart.mistake
@sealed
def unweighted_sides() -> Tree:
    """You combine the impurities of the two sides without weighting them by size. Cutting off one
    row then looks good, since a single row is always pure."""


@fit_cart.mistake
@sealed
def weighted_twice() -> Tree:
    """You weight each side's sum of squares by its size. A sum already grows with the size; the
    weights belong with the variance."""


@fit_cart.mistake
@sealed
def sample_variance() -> Tree:
    """Your variance divides by n − 1, which overrates small sides. The impurity is the plain mean
    of the squared deviations."""


@fit_cart.mistake
@sealed
def standard_deviation() -> Tree:
    """You weight the sides' standard deviations. Squared error needs their variances, which can
    prefer another split."""


@fit_cart.mistake
@sealed
def gini_for_entropy() -> Tree:
    """You use the Gini index also when the criterion is entropy. The two often agree, but not
    always."""


@fit_cart.mistake
@sealed
def entropy_for_gini() -> Tree:
    """You use the entropy also when the criterion is Gini. The two often agree, but not always."""


@fit_cart.mistake
@sealed
def worst_split() -> Tree:
    """You keep the split with the highest impurity. A gain should be high, but the impurity that
    remains should be low."""


@fit_cart.mistake
@sealed
def one_level_too_deep() -> Tree:
    """Your trees go one level beyond max_depth. The root has depth 0, and a node at max_depth is a
    leaf."""


@fit_cart.mistake
@sealed
def one_level_too_shallow() -> Tree:
    """Your trees stop one level before max_depth. The root has depth 0, so max_depth=1 allows one
    split."""


@fit_cart.mistake
@sealed
def zero_depth_unlimited() -> Tree:
    """You treat max_depth=0 like None. Both are false in a condition, but 0 asks for a single
    leaf."""


@fit_cart.mistake
@sealed
def ignores_depth() -> Tree:
    """Your trees keep growing past max_depth. Each child must know that it is one level deeper than
    its parent."""


@fit_cart.mistake
@sealed
def ignores_leaf_size() -> Tree:
    """You allow splits that leave fewer than min_samples_leaf rows on a side, so a leaf can still
    memorise one row."""


@fit_cart.mistake
@sealed
def size_of_parent() -> Tree:
    """You compare min_samples_leaf with the rows of the node to be split. It is a limit on each of
    the two sides."""


@fit_cart.mistake
@sealed
def left_size_only() -> Tree:
    """You hold only the left side to min_samples_leaf. Both sides need that many rows."""


@fit_cart.mistake
@sealed
def right_size_only() -> Tree:
    """You hold only the right side to min_samples_leaf. Both sides need that many rows."""


@fit_cart.mistake
@sealed
def strict_leaf_size() -> Tree:
    """You demand more than min_samples_leaf rows on a side. Exactly that many is enough."""


@fit_cart.mistake
@sealed
def gives_up_on_small_side() -> Tree:
    """You find the best split first, and make a leaf if one of its sides is too small. Rule out
    such splits before choosing: the next best may be allowed."""


@fit_cart.mistake
@sealed
def feature_used_once() -> Tree:
    """You use each feature at most once on a path, as ID3 does. A threshold does not use a feature
    up: it may be cut again further down."""


@fit_cart.mistake
@sealed
def splits_pure_nodes() -> Tree:
    """You go on splitting rows whose targets are all equal. There is nothing left to separate, so
    they make a leaf."""


@fit_cart.mistake
@sealed
def nearly_pure() -> Tree:
    """You treat targets that are nearly equal as equal. How small a difference matters depends on
    the units, so only equal targets make a node pure."""


@fit_cart.mistake
@sealed
def merges_equal_leaves() -> Tree:
    """You replace a split by a leaf when both its leaves predict the same. Keep it: removing splits
    is the job of pruning."""


@fit_cart.mistake
@sealed
def median_leaf() -> Tree:
    """Your regression leaves hold the median. The mean is what makes the squared error smallest."""


@fit_cart.mistake
@sealed
def majority_in_regression() -> Tree:
    """Your regression leaves hold the most common target. That suits classes; for squared error a
    leaf holds the mean."""


@fit_cart.mistake
@sealed
def truncated_mean() -> Tree:
    """With integer targets your leaves lose their fractions. The mean of 1 and 2 is 1.5."""


@fit_cart.mistake
@sealed
def first_label() -> Tree:
    """A leaf with mixed labels gets the label of its first row. It should get the most common
    one."""


@fit_cart.mistake
@sealed
def smallest_label() -> Tree:
    """A leaf with mixed labels gets the first of them in sorted order. It should get the most
    common one."""


@fit_cart.mistake
@sealed
def labels_as_positions() -> Tree:
    """Your code works only for labels 0, 1, 2 and so on. Labels are names: they may be strings, or
    negative."""


def planted(
    rng: Rng,
    n: int,
    labels: Sequence[Any],
    trap: str = "",
    *,
    gap: float = 0.5,
    position: Callable[[Any], Any] = lambda x: x / 1,
    fewest: int = 1,
) -> Inputs:
    """Return a random tree, and n rows of which most have the label of their leaf.

    Rows lie on a grid of whole numbers, and thresholds lie `gap` above a line of it, until
    `position` moves both. Each side of a split has at least `fewest` rows.
    """
    rows: list[Array] = []
    y: list[Any] = []

    def grow(low: Array, high: Array, size: int, depth: int) -> Tree:
        feature = int(rng.integers(len(low)))
        if depth == 0 or size < 2 * fewest or high[feature] == low[feature]:
            label = labels[int(rng.integers(len(labels)))]
            rows.extend(rng.integers(low, high + 1, (size, len(low))))
            y.extend(np.where(rng.random(size) < 0.55, label, rng.choice(labels, size)))
            return label
        cut = int(rng.integers(low[feature], high[feature]))
        share = fewest + rng.binomial(size - 2 * fewest, rng.beta(1 + fewest, 1 + fewest))
        here = np.arange(len(low)) == feature
        return {
            "feature": feature,
            "threshold": float(position(cut + gap)),
            "left": grow(low, np.where(here, cut, high), share, depth - 1),
            "right": grow(np.where(here, cut + 1, low), high, size - share, depth - 1),
        }

    k, depth = (2, 2) if n <= HAND_SIZE else (3, 3) if n < 25 else (4, 5)
    tree = grow(np.full(k, -4), np.full(k, 5), n, depth if fewest else min(depth, 3))
    order = rng.permutation(n)
    return {
        "tree": tree,
        "X": position(np.array(rows))[order],
        "y": np.array(y)[order],
        "trap": trap,
    }


def predicting(rng: Rng, n: int) -> Inputs:
    amounts = rng.normal(0, 5, 9).round(1) if n < 20 else rng.normal(0, 1e-3, 9)
    labels = range(3) if n % 2 else amounts.tolist()
    return planted(rng, n, labels, "first_feature" if n % 2 else "sides_swapped")


def on_threshold(rng: Rng, n: int) -> Inputs:
    """a value equals a threshold"""
    return planted(rng, n, range(3), "equal_goes_right", gap=0)


def near_threshold(rng: Rng, n: int) -> Inputs:
    """the values lie very close to the thresholds"""
    return planted(rng, n, range(3), "sides_swapped", position=lambda x: x * 1e-13 + n % 4)


def whole_rows(rng: Rng, n: int) -> Inputs:
    """X holds integers, but the tree does not"""
    labels = (rng.integers(-9, 9, 9) + 0.75).tolist()
    return planted(rng, n, labels, "truncated_threshold", position=lambda x: x)


def string_leaves(rng: Rng, n: int) -> Inputs:
    """the labels are strings of different lengths"""
    return planted(rng, n, ANSWERS[:3], "sides_swapped")


def gap_leaves(rng: Rng, n: int) -> Inputs:
    """the labels are integers with gaps, and some are negative"""
    return planted(rng, n, NUMBERS[:4], "sides_swapped")


def leaf_only(rng: Rng, n: int) -> Inputs:
    """the tree is a single leaf"""
    labels = ANSWERS[:3] if n % 4 else range(3)
    return planted(rng, n, labels[1:2]) | {"tree": labels[0]}


def one_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    case = planted(rng, n, range(3))
    return case | {"X": case["X"][:1], "y": case["y"][:1]}


@task(
    inputs=predicting,
    sizes=(3, 4, 5, 6, 9, 16, 25, 120),
    edges=[on_threshold, near_threshold, whole_rows, string_leaves, gap_leaves, leaf_only, one_row],
    edge_sizes=(3, 4, 6, 12),
    hints=[
        "Each row takes one path from the root to a leaf.",
        "A node is a decision as long as it is a dict. Anything else is the prediction.",
        "For each row, start at the root and step left or right until you are at a leaf. Collect "
        "the leaves in a list, and make the array last.",
    ],
)
@sealed
def cart_predict(tree: Tree, X: Array) -> Array:
    """The leaf that each row reaches."""


@cart_predict.mistake
@sealed
def equal_goes_right() -> Array:
    """A value equal to the threshold goes right in your code. It must go left, as it did when the
    tree was grown."""


@cart_predict.mistake
@sealed
def sides_swapped() -> Array:
    """You send small values right and large ones left. A row goes left when its value is at most
    the threshold."""


@cart_predict.mistake
@sealed
def first_feature() -> Array:
    """You compare column 0 at every node. Each node names the feature that it asks about."""


@cart_predict.mistake
@sealed
def truncated_threshold() -> Array:
    """You cut the fraction off a threshold before comparing. Thresholds often lie between two
    integers."""


@cart_predict.mistake
@sealed
def tolerant_comparison() -> Array:
    """Values just above a threshold go left in your code. Compare exactly, in full precision: how
    small a difference matters depends on the units."""


@cart_predict.mistake
def labels_cut_short(right: list[Any]) -> Any:
    """Your longer labels are cut short. A NumPy string array has a fixed width, set when it is
    made, so collect the labels first and make the array from all of them."""
    return cut_short(right)


@cart_predict.mistake
def numeric_output(right: list[Any]) -> Array:
    """Your code can return only numbers, but a leaf may hold a string. Let the leaves decide
    the type of the result."""
    return np.array(right, float)


@cart_predict.mistake
def root_must_split(tree: Tree, right: list[Any]) -> list[Any]:
    """Your code takes the root for a decision node. A whole tree may be one leaf, so look at
    what a node is before you look inside it."""
    if not isinstance(tree, dict):
        raise LookupError
    return right


# By the number of rows, the trap.
HELD_BACK = {
    3: "never_prunes",
    4: "root_stays",
    5: "relabels_leaves",
    8: "majority_of_all_rows",
    10: "rows_not_split",
    12: "top_down",
    16: "one_pass",
    30: "top_down",
    120: "never_prunes",
}


def held_back(rng: Rng, n: int) -> Inputs:
    return planted(rng, n, range(2 if n <= HAND_SIZE else 3), HELD_BACK[n])


def equal_errors(rng: Rng, n: int) -> Inputs:
    """a leaf makes just as many errors as the subtree"""
    return planted(rng, n, range(2), "keeps_on_ties")


def kept_below(rng: Rng, n: int) -> Inputs:
    """a node is no better than a leaf, although a split below it is"""
    good = {"feature": 0, "threshold": 1.5, "left": 0, "right": 1}
    tree = {"feature": 0, "threshold": 2.5, "left": good, "right": 0}
    x = rng.permutation(np.r_[1, 2, 3, rng.integers(2, 4, n - 3)])
    return {"tree": tree, "X": x[:, None] / 1, "y": (x > 1).astype(int), "trap": ""}


def unreached(rng: Rng, n: int) -> Inputs:
    """no row reaches one of the decision nodes"""
    return planted(rng, n, range(3), "prunes_unreached", fewest=0)


def new_label(rng: Rng, n: int) -> Inputs:
    """the majority label is on no leaf of the subtree"""
    return planted(rng, n, range(4), "label_from_leaves")


def boundary(rng: Rng, n: int) -> Inputs:
    """a value equals a threshold"""
    return planted(rng, n, range(3), "equal_sent_right", gap=0)


def string_labels(rng: Rng, n: int) -> Inputs:
    """the labels are strings of different lengths"""
    return planted(rng, n, ANSWERS[:3], "never_prunes")


def gap_labels(rng: Rng, n: int) -> Inputs:
    """the labels are integers with gaps, and some are negative"""
    return planted(rng, n, NUMBERS[:3], "never_prunes", position=lambda x: x)


@task(
    inputs=held_back,
    sizes=list(HELD_BACK),
    edges=[
        *(equal_errors, kept_below, unreached, new_label, boundary),
        *(string_labels, gap_labels, leaf_only, one_row),
    ],
    edge_sizes=(4, 6, 12),
    formula=r"\text{prune if } \; \mathrm{errors}(\text{leaf}) \le \mathrm{errors}(\text{subtree})",
    hints=[
        "A split earns its place only if it makes fewer errors than a single leaf would.",
        "Recursion gives the bottom-up order: prune each child on its own rows before you judge "
        "the node.",
        "Return a leaf, or a node without rows, as it is. Otherwise build a new node from the "
        "pruned children, count its errors and those of the majority label, and keep the node "
        "only if it makes fewer.",
    ],
)
@sealed
def prune(tree: Tree, X: Array, y: Array) -> Tree:
    """Tied majorities make equally many errors, so a tie changes a label but never the shape."""


prune.picture(draw_tree)


@prune.judge
def same_nodes_pruned(answer: Tree, right: Tree, tree: Tree) -> None:
    def visit(node: Tree, legal: Tree, given: Tree, path: list[str]) -> None:
        where = place(path)
        if not isinstance(legal, dict):
            why = "the majority label of its rows makes no more errors than its pruned subtree"
            return expect_leaf(node, legal, where, why if isinstance(given, dict) else "it was one")
        expect_split(node, legal, where, "a leaf would make more errors, or no row reaches it")
        for key in ("feature", "threshold"):
            if not matches(legal[key], node[key]):
                raise Wrong(f"{where} should keep its {key}, {legal[key]}.")
        visit(node["left"], legal["left"], given["left"], [*path, "left"])
        return visit(node["right"], legal["right"], given["right"], [*path, "right"])

    visit(answer, right, tree, [])


@prune.mistake
@sealed
def never_prunes() -> Tree:
    """Your tree comes back as it went in. What the recursion returns must become the children of
    the node that you return."""


@prune.mistake
@sealed
def keeps_on_ties() -> Tree:
    """You keep a subtree that makes just as many errors as a leaf. Prefer the leaf then: it is as
    good, and simpler."""


@prune.mistake
@sealed
def top_down() -> Tree:
    """You judge a node by its subtree as it was before pruning. Prune the children first: that can
    make the subtree better than the leaf."""


@prune.mistake
@sealed
def only_above_leaves() -> Tree:
    """You consider only nodes whose children are both leaves. A node higher up can also be no
    better than a leaf, even if a split below it stayed."""


@prune.mistake
@sealed
def one_pass() -> Tree:
    """You prune only the lowest decision nodes. Once they are done, their parents must be judged
    too, up to the root."""


@prune.mistake
@sealed
def root_stays() -> Tree:
    """You never replace the root. It is judged like any other node, so the result may be a single
    leaf."""


@prune.mistake
@sealed
def relabels_leaves() -> Tree:
    """You give existing leaves the majority label of their rows. Pruning only replaces decision
    nodes; a leaf keeps what it learned in training."""


@prune.mistake
@sealed
def prunes_unreached() -> Tree:
    """You turn a node that no row reaches into a leaf. There is no evidence against it, so it
    stays."""


@prune.mistake
@sealed
def fails_without_rows() -> Tree:
    """Your code fails at a node that no row reaches, since no rows have no majority. Such a node
    stays as it is."""


@prune.mistake
@sealed
def majority_of_all_rows() -> Tree:
    """Your new leaves get the majority label of all the rows. Only the rows that reach a node count
    for it."""


@prune.mistake
@sealed
def label_from_leaves() -> Tree:
    """You choose a new leaf's label among the leaves below it. It should be the majority label of
    the rows that reach it, which the subtree may lack."""


@prune.mistake
@sealed
def rows_not_split() -> Tree:
    """You judge every node on all the rows. Each child should get only the rows that the split
    sends to it."""


@prune.mistake
@sealed
def equal_sent_right() -> Tree:
    """A value equal to the threshold goes right in your code. It must go left, as it did when the
    tree was grown."""


@prune.mistake
@sealed
def counts_by_position() -> Tree:
    """Your code works only for labels 0, 1, 2 and so on. Labels are names: they may be strings, or
    negative."""
