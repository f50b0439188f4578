"""Checks of ID3. A tree is judged node by node, against every column that ties for the best."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, matches, sealed, task

from ._trees import (
    ANSWERS,
    COLOURS,
    NUMBERS,
    Tree,
    category_tree,
    codes,
    cut_short,
    draw_tree,
    either,
    expect_leaf,
    expect_split,
    options,
    place,
    renamed,
    table,
)

MEASURES = ("gain", "gain_ratio", "gini")

# By the number of rows: the measure and the trap.
TYPICAL = {
    3: ("gain", "splits_pure_nodes"),
    4: ("gini", "lowest_score"),
    5: ("gain", "renumbered_columns"),
    6: ("gain", "first_label"),
    7: ("gini", "root_default"),
    8: ("gain_ratio", "gain_at_root"),
    12: ("gain", "branches_for_absent_values"),
    13: ("gini", "used_once_per_tree"),
    14: ("gain", "unweighted_parts"),
    15: ("gini", "unweighted_parts"),
    16: ("gain", "scores_of_all_rows"),
    17: ("gain", "gain_ratio_for_gain"),
    24: ("gini", "gain_for_gini"),
    25: ("gain", "gini_for_gain"),
    40: ("gain_ratio", "unweighted_parts"),
    120: ("gain_ratio", "gain_below_root"),
}


def fitting(X: Array, y: Array, measure: str, trap: str = "") -> Inputs:
    return {"X": X, "y": y, "measure": measure, "trap": trap}


def training(rng: Rng, n: int) -> Inputs:
    X = table(rng, n, [2, 2] if n < 6 else [2, 3, 3] if n < 20 else [2, 3, 4, 4])
    return fitting(X, codes(rng, n, 2 if n < 8 else 3), *TYPICAL[n])


def named(rng: Rng, n: int, values: Sequence[Any], labels: Sequence[Any]) -> Inputs:
    X, y = renamed(rng, table(rng, n, [2, 3]), values), codes(rng, n, 2 + n // 8)
    return fitting(X, renamed(rng, y, labels), MEASURES[n % 3])


def strings(rng: Rng, n: int) -> Inputs:
    """the categories or the labels are strings"""
    return named(rng, n, range(3) if n == 8 else COLOURS, range(3) if n == 12 else ANSWERS)


def gaps(rng: Rng, n: int) -> Inputs:
    """the categories and labels are integers with gaps, and some are negative"""
    return named(rng, n, NUMBERS, NUMBERS)


def zero_gain(rng: Rng, n: int) -> Inputs:
    """no first split gains anything"""
    X = rng.permutation(np.tile([[0, 0], [0, 1], [1, 0], [1, 1]], (n // 4, 1)))
    return fitting(X, X.sum(axis=1) % 2, MEASURES[n % 3])


def constant_columns(rng: Rng, n: int) -> Inputs:
    """some columns are constant, and the others gain nothing"""
    case = zero_gain(rng, n)
    return case | {"X": np.pad(case["X"], [(0, 0), (1, 1)])}


def inseparable(rng: Rng, n: int) -> Inputs:
    """equal rows have different labels"""
    x = codes(rng, n + 2, n // 4)
    X = np.column_stack([x, x] if n < 12 else [x])
    return fitting(X, codes(rng, n + 2, 2), MEASURES[n % 3], "first_label_in_leaf")


def equal_leaves(rng: Rng, n: int) -> Inputs:
    """all branches of a node predict the same"""
    y = (rng.permutation(n + 2) == 0).astype(int)
    return fitting(table(rng, n + 2, [2]), y, MEASURES[n % 3], "merges_equal_leaves")


def pure(rng: Rng, n: int) -> Inputs:
    """all labels are equal, or there is a single row"""
    rows = 1 if n == 12 else n
    return fitting(table(rng, rows, [2, 3]), np.full(rows, n // 8), MEASURES[n % 3])


def deep(rng: Rng, n: int) -> Inputs:
    """a path needs every column"""
    X = np.eye(n // 2 + 1, n // 2, dtype=int).repeat(np.arange(n // 2 + 1) + 1, axis=0)
    X = rng.permutation(X[:, rng.permutation(n // 2)])
    return fitting(X, X.sum(axis=1), MEASURES[n % 3])


@task(
    inputs=training,
    sizes=list(TYPICAL),
    edges=[strings, gaps, zero_gain, constant_columns, inseparable, equal_leaves, pure, deep],
    edge_sizes=(4, 8, 12),
    hints=[
        "Each branch is the same problem again, on the rows that have its value.",
        "Pass on fewer rows but all the columns, so that their indices stay the same. A used "
        "column is constant below, and so no candidate.",
        "Find the majority and the varying columns. Return the majority if the rows are pure or "
        "no column varies. Otherwise grow a branch for each value of the best-scoring column.",
    ],
)
@sealed
def fit_id3(X: Array, y: Array, measure: str) -> Tree:
    """Every tree that some way of breaking ties gives."""


fit_id3.picture(draw_tree)


@fit_id3.judge
def node_by_node(answer: Tree, right: Tree) -> None:
    def visit(node: Tree, legal: Tree, path: list[Any]) -> None:
        where, splits = place(path), options(legal)
        if not isinstance(splits[0], dict):
            why = "its rows share one label, or no column varies among them"
            return expect_leaf(node, legal, where, why)
        expect_split(node, legal, where, "its labels differ, and a column varies among its rows")
        split = next((s for s in splits if matches(s["attribute"], node["attribute"])), None)
        if split is None:
            raise Wrong(
                f"{where} splits on column {node['attribute']!r:.20}, but of those that vary "
                f"among its rows, the best is {either([s['attribute'] for s in splits])}."
            )
        if not matches(split["default"], node["default"]):
            raise Wrong(
                f"{where} should have the majority label of its rows as its default: "
                f"{either(options(split['default']))}, not {node['default']!r:.60}."
            )
        branches = node["branches"]
        if not isinstance(branches, dict) or branches.keys() != split["branches"].keys():
            raise Wrong(
                f"{where} should have a dict of branches for just the values among its rows: "
                f"{list(split['branches'])}."
            )
        for value, branch in split["branches"].items():
            visit(branches[value], branch, [*path, "branches", value])
        return None

    visit(answer, right, [])


@fit_id3.mistake
@sealed
def stops_without_gain() -> Tree:
    """You make a leaf when no column gains anything. Split anyway: with XOR, the first split gains
    nothing and the second decides every row."""


@fit_id3.mistake
@sealed
def constant_candidates() -> Tree:
    """You split on columns that are constant among a node's rows, which gives a node with one
    branch. Only columns that vary there are candidates."""


@fit_id3.mistake
@sealed
def splits_pure_nodes() -> Tree:
    """You go on splitting rows that share one label. There is nothing left to separate, so they
    make a leaf."""


@fit_id3.mistake
@sealed
def renumbered_columns() -> Tree:
    """You remove a used column before going deeper, which renumbers the others. Every node must
    name a column of the original X."""


@fit_id3.mistake
@sealed
def used_once_per_tree() -> Tree:
    """Once a branch has used a column, you deny it to the other branches too. A column is used up
    only on its own path."""


@fit_id3.mistake
@sealed
def branches_for_absent_values() -> Tree:
    """You make branches for values that none of a node's rows has. The node's default is there for
    those."""


@fit_id3.mistake
@sealed
def scores_of_all_rows() -> Tree:
    """You score the columns on the whole training set. Each node must score them again, on its own
    rows."""


@fit_id3.mistake
@sealed
def gain_for_gain_ratio() -> Tree:
    """For "gain_ratio" you choose by the plain gain, which favours columns with many values."""


@fit_id3.mistake
@sealed
def gain_for_gini() -> Tree:
    """For "gini" you choose by information gain. The two often agree, but not always."""


@fit_id3.mistake
@sealed
def gini_for_gain() -> Tree:
    """For "gain" you choose by the Gini reduction. The two often agree, but not always."""


@fit_id3.mistake
@sealed
def gain_ratio_for_gain() -> Tree:
    """For "gain" you choose by gain ratio. The plain gain is not divided by anything."""


@fit_id3.mistake
@sealed
def always_gain() -> Tree:
    """You choose by information gain, whatever the measure. The three can prefer different
    columns."""


@fit_id3.mistake
@sealed
def gain_below_root() -> Tree:
    """You use the given measure only at the root, and information gain below it. Pass the measure
    on to the branches."""


@fit_id3.mistake
@sealed
def unweighted_parts() -> Tree:
    """You combine the parts' impurities without weighting them by size. A column that sets a few
    rows apart then looks far too good."""


@fit_id3.mistake
@sealed
def lowest_score() -> Tree:
    """You split on the column with the lowest score. All three measures say how much a split helps,
    so higher is better."""


@fit_id3.mistake
@sealed
def highest_remainder() -> Tree:
    """For "gini" you take the column whose parts stay the most mixed. It is the reduction that
    should be high."""


@fit_id3.mistake
@sealed
def columns_in_order() -> Tree:
    """You split on the columns in their given order. Each node should take the one with the highest
    score."""


@fit_id3.mistake
@sealed
def root_default() -> Tree:
    """Your inner nodes have the default of the root. Each needs the majority of the rows that reach
    it."""


@fit_id3.mistake
@sealed
def first_label_in_leaf() -> Tree:
    """A leaf with mixed labels gets the label of its first row. It should get the most common
    one."""


@fit_id3.mistake
@sealed
def first_label() -> Tree:
    """Where you need the majority, you take the label of the first row. Count the labels, and take
    the most common."""


@fit_id3.mistake
@sealed
def smallest_label() -> Tree:
    """Where you need the majority, you take the first label in sorted order. Count the labels, and
    take the most common."""


@fit_id3.mistake
@sealed
def merges_equal_leaves() -> Tree:
    """You replace a node by a leaf when all its branches predict the same. ID3 never takes a split
    back."""


@fit_id3.mistake
@sealed
def values_as_text() -> Tree:
    """You turn categories or labels into strings. They must keep their kind, or 3 will not find the
    branch "3"."""


@fit_id3.mistake
@sealed
def labels_as_positions() -> Tree:
    """Your code works only for labels 0, 1, 2 and so on. Labels are names: they may be strings, or
    negative."""


def walking(
    rng: Rng, n: int, values: Sequence[Any], labels: Sequence[Any], trap: str, known: int = 3
) -> Inputs:
    """Return a tree with branches for the first `known` values, and rows with any of them."""
    k, depth = (2, 2) if n < 8 else (4, 3)
    tree = category_tree(rng, range(k), values[:known], labels, depth)
    return {"tree": tree, "X": rng.choice(values, (n, k)), "trap": trap}


def predicting(rng: Rng, n: int) -> Inputs:
    trap = "column_by_depth" if n % 2 else "one_level_only"
    return walking(rng, n, range(2 if n < 8 else 3), range(3), trap)


def unseen(rng: Rng, n: int) -> Inputs:
    """a node has no branch for a row's value"""
    trap = "default_of_root" if n % 4 else "first_branch"
    return walking(rng, n, range(3), range(4), trap, known=2)


def string_rows(rng: Rng, n: int) -> Inputs:
    """the labels are strings of different lengths"""
    case = walking(rng, n, COLOURS[:3], ANSWERS[:3], "one_level_only", known=2)
    assume(len(case["tree"]["default"]) < 10)
    return case


def gap_rows(rng: Rng, n: int) -> Inputs:
    """the categories and labels are integers with gaps, and some are negative"""
    return walking(rng, n, NUMBERS[:3], NUMBERS[:3], "false_leaf", known=2)


def mixed_kinds(rng: Rng, n: int) -> Inputs:
    """the categories are strings and the labels integers, or the other way round"""
    values, labels = (COLOURS[:2], range(3)) if n % 4 else (range(2), ANSWERS[:3])
    return walking(rng, n, values, labels, "one_level_only")


def leaf_only(rng: Rng, n: int) -> Inputs:
    """the tree is a single leaf"""
    return {"tree": n // 6 if n % 4 else "yes", "X": table(rng, n, [2, 3]), "trap": ""}


def one_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    return walking(rng, 1, range(2), range(3), "")


@task(
    inputs=predicting,
    sizes=(3, 4, 5, 6, 9, 16, 120),
    edges=[unseen, string_rows, gap_rows, mixed_kinds, leaf_only, one_row],
    edge_sizes=(3, 4, 6, 20),
    hints=[
        "Each row takes one path from the root, until a leaf or a missing branch ends it.",
        "A node is a decision as long as it is a dict. Anything else is the label.",
        "For each row, look up its value among the node's branches: go down if it is there, and "
        "take this node's default if not. Collect the labels in a list, and make the array last.",
    ],
)
@sealed
def tree_predict(tree: Tree, X: Array) -> Array:
    """The leaf or the default that each row reaches."""


@tree_predict.mistake
@sealed
def default_of_root() -> Array:
    """For an unseen value you return the default of the root. The node that lacks the branch knows
    more about the row, so its default decides."""


@tree_predict.mistake
@sealed
def unseen_fails() -> Array:
    """Your code fails on a value that has no branch. New data can hold such values, and they get
    the node's default."""


@tree_predict.mistake
@sealed
def unseen_is_none() -> Array:
    """A value that has no branch gets no label in your code. It should get the node's default."""


@tree_predict.mistake
@sealed
def first_branch() -> Array:
    """You send a value that has no branch down the first branch. It should stop there, with the
    node's default."""


@tree_predict.mistake
@sealed
def false_leaf() -> Array:
    """You treat a leaf with the label 0 as a missing branch. Zero is false in a condition, but it
    is a label like any other."""


@tree_predict.mistake
@sealed
def lookup_as_text() -> Array:
    """You turn a value into a string before you look it up, so an integer never finds its branch.
    Use it as it is."""


@tree_predict.mistake
@sealed
def one_level_only() -> Array:
    """You follow only one branch. It may lead to another decision node, so go on until you reach a
    leaf."""


@tree_predict.mistake
@sealed
def column_by_depth() -> Array:
    """You look at column 0 first, then column 1, and so on. Each node names the column that it asks
    about."""


@tree_predict.mistake
def labels_cut_short(right: list[Any]) -> Any:
    """Your longer labels are cut short. A NumPy string array has a fixed width, set when it is
    made, so collect the labels first and make the array from all of them."""
    return cut_short(right)


@tree_predict.mistake
def numeric_output(right: list[Any]) -> Array:
    """Your code can return only numbers, but labels may be strings. Let the labels decide the
    type of the result."""
    return np.array(right, float)


@tree_predict.mistake
def root_must_split(tree: Tree, right: list[Any]) -> list[Any]:
    """Your code takes the root for a decision node. A whole tree may be one leaf, so look at
    what a node is before you look inside it."""
    if not isinstance(tree, dict):
        raise LookupError
    return right
