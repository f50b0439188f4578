"""Checks of CART. A tree is judged node by node, against every split that ties for the best."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Inputs,
    Labels,
    Parameter,
    Rng,
    Scores,
    Wrong,
    assume,
    matches,
    numbers,
    sealed,
    task,
)

from ._data import HAND_SIZE
from ._trees import (
    LONG_LABELS,
    WORDS,
    Tree,
    codes,
    draw_tree,
    either,
    expect_leaf,
    expect_split,
    first_sets_the_type,
    labels_cut_short,
    numeric_output,
    options,
    place,
    root_must_split,
)

GINI, ENTROPY, SQUARES = "gini", "entropy", "squared_error"
IMPURITIES = {
    GINI: r"1 - \sum_c p_c^2",
    ENTROPY: r"-\sum_c p_c \log_2 p_c",
    SQUARES: r"\frac{1}{n} \sum_i (y_i - \bar{y})^2",
}
FEATURES = Scores(tiny=1e-13, huge=1e12)


def fitting(X: Array, y: Array, criterion: str, depth: int | None = None, leaf: int = 1) -> Inputs:
    return {"X": X, "y": y, "criterion": criterion, "max_depth": depth, "min_samples_leaf": leaf}


def training(rng: Rng, n: int, by: str, depth: int | None = 3, leaf: int = 1) -> Inputs:
    """Return rows without repeated values, and targets that depend on them a little."""
    k = 2 if n < 12 else 3
    X = np.column_stack([rng.choice(3 * n, n, replace=False) for _ in range(k)])
    signal = X @ rng.normal(size=k) / n + rng.normal(size=n)
    if by == SQUARES:
        y = np.round(16 * signal).astype(int) / 4
    else:
        y = np.sort(codes(rng, n, 2 if n < 9 else 3))[signal.argsort().argsort()]
    return fitting(X / 1 if n <= HAND_SIZE else (X - n) / 10, y, by, depth, leaf)


def zero_gain(rng: Rng, n: int, by: str) -> Inputs:
    """no first split gains anything"""
    corners = rng.permutation(np.tile([[0, 0], [0, 1], [1, 0], [1, 1]], (n // 4, 1)))
    X = corners * rng.integers(1, 5, 2) + rng.integers(0, 5, 2)
    return fitting(X / 1, corners.sum(axis=1) % 2, by)


def whole(rng: Rng, n: int) -> Inputs:
    """the features and the targets are integers"""
    X = np.column_stack([rng.permutation(n) - n // 2 for _ in range(2)])
    return fitting(X, rng.integers(-9, 10, n), SQUARES, 1 + n // 8)


def repeated(rng: Rng, n: int, by: str, leaf: int = 1) -> Inputs:
    """a feature has the same value in several rows"""
    return fitting(rng.integers(0, 2 + n // 8, (n, 2)) / 1, codes(rng, n, 3), by, 3, leaf)


def equal_fractions(rng: Rng, n: int) -> Inputs:
    """the targets of a node are equal, but rounding gives them a variance above 0"""
    return fitting(np.arange(n)[:, None] / 1, np.repeat(rng.permutation([0.1, 0.7]), 3), SQUARES)


def close_targets(rng: Rng, n: int, level: float, step: float) -> Inputs:
    """the targets differ, but only slightly"""
    x = codes(rng, n, 2)  # a single possible split, so that rounding cannot decide
    steps = x + codes(rng, n, 2)
    assume(np.ptp(steps))
    return fitting(x[:, None] / 1, level + steps * step, SQUARES)


def scaled_targets(rng: Rng, n: int, unit: float) -> Inputs:
    """the targets are tiny or huge"""
    case = training(rng, n, SQUARES, 2)
    return case | {"y": (case["y"] - case["y"].min() + 1) * unit}


def deep(rng: Rng, n: int) -> Inputs:
    """each split takes off a single row, so the tree is deep"""
    x = rng.permutation(n)
    return fitting(x[:, None] / 1, 3.0**x, SQUARES)


def names_are_classes(y: Array, criterion: str) -> Inputs:
    """Strings and identifiers have no mean."""
    are_names = y.dtype.kind == "U" or (y.dtype.kind == "i" and y.max() > 10**9)
    return {"criterion": GINI if are_names and criterion == SQUARES else criterion}


def split_formula(criterion: str) -> str:
    cost = r"\min_{j,\,t} \; \frac{n_L \, I(y_L) + n_R \, I(y_R)}{n_L + n_R}"
    return rf"{cost}, \qquad I(y) = {IMPURITIES[criterion]}"


@task(
    inputs=[
        Cases(training, by=GINI, depth=None),
        Cases(training, by=SQUARES, depth=2),
        Cases(training, by=ENTROPY, depth=2),
        Cases(training, 5, by=SQUARES, depth=1, shows="one_level_too_deep"),
        Cases(training, 7, by=GINI, depth=1, shows="first_label"),
        Cases(training, 9, by=ENTROPY, depth=None, leaf=2, shows="ignores_leaf_size"),
        Cases(training, 10, by=GINI, shows="splits_pure_nodes"),
        *(Cases(training, 11, by=by, shows="unweighted_sides") for by in IMPURITIES),
        Cases(training, 14, by=SQUARES, shows="midpoints_of_all_rows standard_deviation"),
        Cases(training, 14, by=SQUARES, leaf=2, shows="sample_variance gives_up_on_small_side"),
        Cases(training, 12, by=GINI, leaf=3, shows="left_size_only right_size_only"),
        Cases(training, 20, by=ENTROPY, shows="gini_for_entropy"),
        Cases(training, 20, by=GINI, shows="entropy_for_gini"),
        Cases(training, 50, by=ENTROPY, depth=None, leaf=4),
    ],
    sizes=(3, 6),
    edges=[
        *(Cases(zero_gain, 4, 8, by=by) for by in IMPURITIES),
        *(Cases(repeated, 8, 16, by=by, shows="between_equal_values") for by in IMPURITIES),
        *(Cases(training, 5, by=by, depth=0, when="max_depth is 0") for by in IMPURITIES),
        Cases(repeated, 12, 20, by=GINI, leaf=3),
        Cases(whole, 4, 8, shows="truncated_mean floored_midpoint"),
        Cases(training, 7, by=GINI, depth=1, shows="merges_equal_leaves", when="two leaves agree"),
        Cases(equal_fractions, 6),
        Cases(close_targets, 4, level=0, step=2.0**-20),
        Cases(close_targets, 8, level=2.0**20, step=1),
        Cases(close_targets, 12, level=0, step=2.0**-36),
        *(Cases(scaled_targets, 9, unit=unit) for unit in (2.0**-24, 2.0**40)),
        Cases(deep, 8, 34),
        Cases(training, 150, by=SQUARES, leaf=5, when="X has 150 rows"),
    ],
    vary={
        "X": FEATURES,
        "y": Labels(),
        "min_samples_leaf": Parameter(
            half_the_number_of_rows=lambda y: len(y) // 2,
            just_over_half_the_number_of_rows=lambda y: len(y) // 2 + 1,
            more_than_the_number_of_rows=lambda y: len(y) + 1,
        ),
    },
    vary_sizes=(4, 8),
    prepare=names_are_classes,
    formula=split_formula,
    hints=[
        "Each side of a split is a smaller problem of the same kind, with one level less to go.",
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
                        f"{where} has the right sides, but its threshold should be the midpoint "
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


def held_back(rng: Rng, n: int, labels: Sequence[Any] = (), **shape: Any) -> Inputs:
    """Return rows, their labels, and what a leaf may predict for each. See `with_tree`."""
    labels = labels or range(2 if n <= HAND_SIZE else 3)
    X = rng.integers(-4, 6, (n, 2)) / 1 if n < 9 else rng.integers(-n, n, (n, 3)) / 10
    y = rng.choice(labels, n)
    leaves = np.where(rng.random(n) < 0.8, y, rng.choice(labels, n))
    usual = {"depth": 2 if n <= HAND_SIZE else 3 if n < 25 else 5, "share": 0.5, "spare": False}
    return {"X": X, "y": y, "leaves": leaves, "seed": rng.integers(10**9), **usual, **shape}


def with_tree(X: Array, leaves: Array, depth: int, share: float, spare: bool, seed: int) -> Inputs:
    """Add a random tree, with each threshold at this `share` of the gap between two values.

    Rows reach all its nodes, unless it may have `spare` ones or the rows of X are all equal.
    """
    rng = np.random.default_rng(seed)

    def grow(rows: Array, levels: int) -> Tree:
        pool = X if spare else X[rows]
        varying: Any = np.flatnonzero(np.ptp(pool, axis=0)) if len(pool) else []
        if not levels or not (len(varying) or rows.all()):
            leaf = rng.choice(leaves[rows] if rows.any() else leaves[:1]).item()
            return 2 if leaf == 2 else leaf  # an integer, also among floats
        feature = int(rng.choice(varying if len(varying) else X.shape[1]))
        values = np.unique(pool[:, feature])
        values = values if len(varying) else values + np.array([-1, 0, 1])
        low, high = values[rng.integers(len(values) - 1) :][:2]
        threshold = float(f"{low + share * (high - low):.15g}")
        goes_left = X[:, feature] <= threshold
        left, right = (grow(rows & side, levels - 1) for side in (goes_left, ~goes_left))
        return {"feature": feature, "threshold": threshold, "left": left, "right": right}

    return {"tree": grow(np.ones(len(X), bool), depth)}


AMOUNTS = (-2.75, 0.0, 0.001234, 1.5, 40.25)
ON_THRESHOLD = "a value equals a threshold"
SHAPES = [
    Cases(held_back, 3, 4, depth=0, when="the tree is a single leaf"),
    Cases(held_back, 3, depth=0, labels=[0], when="the tree is a single leaf"),
    Cases(held_back, 3, depth=0, labels=WORDS, when="the tree is a single leaf"),
    Cases(held_back, 6, 30, share=1 - 1e-11, when="a value lies just above a threshold"),
]


@task(
    inputs=[
        Cases(held_back, shows="sides_swapped"),
        Cases(held_back, labels=AMOUNTS, shows="sides_swapped"),
        Cases(held_back, 4, 16, shows="first_feature feature_of_root"),
    ],
    sizes=(3, 6, 25, 120),
    edges=[
        *SHAPES,
        Cases(held_back, 3, 6, 30, share=0, shows="equal_goes_right", when=ON_THRESHOLD),
        Cases(held_back, 3, 6, 12, labels=WORDS, shows="first_sets_the_type", when=LONG_LABELS),
        Cases(held_back, 4, labels=(2, 0.5), shows="first_sets_the_type", when="a leaf is an int"),
        Cases(held_back, 6, 12, spare=True, when="no row reaches one of the nodes"),
        Cases(held_back, 150, labels=AMOUNTS, depth=40, when="the tree is deep"),
    ],
    vary={"X": FEATURES, "leaves": Labels()},
    skip=["sorted leaves"],
    prepare=with_tree,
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


for slip in (first_sets_the_type, labels_cut_short, numeric_output, root_must_split):
    cart_predict.mistake(slip)


@task(
    inputs=[
        Cases(held_back, shows="never_prunes"),
        Cases(held_back, 4, shows="root_stays relabels_leaves"),
        Cases(held_back, 9, shows="majority_of_all_rows one_pass"),
        Cases(held_back, 12, 30, shows="top_down"),
    ],
    sizes=(3, 6, 16, 120),
    edges=[
        *SHAPES,
        Cases(held_back, 4, 12, shows="keeps_on_ties", when="a leaf is just as good as a subtree"),
        Cases(held_back, 12, shows="only_above_leaves", when="a good split lies below a bad one"),
        Cases(held_back, 6, 12, spare=True, shows="prunes_unreached", when="a node has no rows"),
        Cases(held_back, 6, 12, spare=True, shows="one_row_stays", when="a node has one row"),
        Cases(held_back, 4, 6, 9, share=0, shows="equal_sent_right", when=ON_THRESHOLD),
        Cases(held_back, 6, 12, labels=WORDS, shows="one_pass", when=LONG_LABELS),
    ],
    vary={"X": FEATURES, "y": Labels(), "leaves": Labels()},
    skip=["sorted leaves"],
    prepare=with_tree,
    formula=r"\text{prune if} \quad \mathrm{errors}(\text{leaf})"
    r" \le \mathrm{errors}(\text{subtree})",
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
