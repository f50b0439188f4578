"""Checks of ID3. A tree is judged node by node, against every column that ties for the best."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlgrade import Array, Cases, Inputs, Labels, Rng, Wrong, matches, sealed, task

from ._trees import (
    LONG_LABELS,
    MEASURES,
    WORDS,
    Tree,
    attributes,
    category_tree,
    close_scores,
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
    score_formula,
)


def mixed_kinds(rng: Rng, n: int, words: str) -> Inputs:
    """one of X and y holds strings, and the other integers"""
    case = attributes(rng, n, "gain")
    return case | {words: np.array(WORDS)[case[words]]}


def zero_gain(rng: Rng, n: int, measure: str, constant: int = 0) -> Inputs:
    """no first split gains anything"""
    X = rng.permutation(np.tile([[0, 0], [0, 1], [1, 0], [1, 1]], (n // 4, 1)))
    return {"X": np.pad(X, [(0, 0), (constant,) * 2]), "y": X.sum(axis=1) % 2, "measure": measure}


def one_column(rng: Rng, n: int) -> Inputs:
    """equal rows have different labels"""
    return {"X": codes(rng, n, 2)[:, None], "y": codes(rng, n, 2 + n // 8), "measure": "gain"}


def deep(rng: Rng, n: int) -> Inputs:
    """a path needs every column"""
    X = rng.permutation(np.eye(n + 1, n, dtype=int).repeat(np.arange(n + 1) + 1, axis=0))
    return {"X": X[:, rng.permutation(n)], "y": X.sum(axis=1), "measure": "gain"}


@task(
    inputs=[
        *(Cases(attributes, measure=measure, shows="lowest_score") for measure in MEASURES),
        Cases(attributes, 5, measure="gain", shows="renumbered_columns splits_pure_nodes"),
        Cases(attributes, 5, measure="gini", shows="first_label_in_leaf root_default"),
        Cases(attributes, 9, measure="gain", shows="branches_for_absent_values unweighted_parts"),
        Cases(attributes, 14, measure="gain", shows="scores_of_all_rows"),
        Cases(attributes, 14, measure="gini", shows="used_once_per_tree unweighted_parts"),
        Cases(attributes, 20, measure="gain", shows="gini_for_gain"),
        Cases(attributes, 20, measure="gini", shows="gain_for_gini"),
        Cases(attributes, 8, measure="gain_ratio", shows="gain_for_gain_ratio"),
        Cases(attributes, 40, measure="gain_ratio", shows="gain_below_root unweighted_parts"),
        Cases(attributes, 90, measure="gini", shows="gain_below_root"),
    ],
    sizes=(4, 7),
    edges=[
        *(Cases(mixed_kinds, 4, 8, words=name) for name in "Xy"),
        *(Cases(zero_gain, 4, 12, measure=measure) for measure in MEASURES),
        *(Cases(zero_gain, 4, measure=measure, constant=1) for measure in MEASURES),
        *(Cases(close_scores, 80, 1200, measure=measure) for measure in MEASURES),
        Cases(one_column, 6, 12, shows="first_label_in_leaf merges_equal_leaves"),
        Cases(deep, 3, 7, 22),
    ],
    vary={"X": Labels(), "y": Labels()},
    vary_sizes=(4, 9),
    longest={"rows": 150},
    formula=score_formula,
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


def walking(
    rng: Rng,
    n: int,
    values: Sequence[Any] = range(3),
    labels: Sequence[Any] = range(4),
    known: int = 3,
    depth: int = 3,
) -> Inputs:
    """Return rows of these values, and the parts of a tree with branches for the `known` first."""
    X = rng.choice(values, (n, 2 if n < 8 else depth + 1))
    parts = {"branches": np.array(values[:known]), "leaves": np.array(labels), "depth": depth}
    return {"X": X, **parts, "seed": rng.integers(10**9)}


def unseen(rng: Rng, n: int, **names: Sequence[Any]) -> Inputs:
    """a node has no branch for a row's value"""
    return walking(rng, n, known=2, depth=3, **names)


def with_tree(X: Array, branches: Array, leaves: Array, depth: int, seed: int) -> Inputs:
    return {"tree": category_tree(branches, leaves, X.shape[1], depth, seed)}


@task(
    inputs=[
        Cases(walking, shows="one_level_only"),
        Cases(walking, 3, 9, shows="column_of_root false_leaf"),
    ],
    sizes=(3, 4, 6, 16, 120),
    edges=[
        Cases(unseen, 3, 20, shows="default_of_root first_branch"),
        Cases(unseen, 6, 20, values=("ab", "b", "a", "B"), shows="default_of_root"),
        Cases(unseen, 6, 20, values=(1, 3, -1, 2), labels=WORDS, shows="default_of_root"),
        Cases(walking, 3, 9, 20, labels=WORDS, shows="first_sets_the_type", when=LONG_LABELS),
        Cases(walking, 40, 40, values=(1, 11), labels=range(9), when="the values are 1 and 11"),
        Cases(walking, 3, 4, depth=0, when="the tree is a single leaf"),
        Cases(walking, 3, 4, depth=0, labels=WORDS, when="the tree is a single leaf"),
        Cases(walking, 3, depth=0, labels=[0], when="the tree is a single leaf"),
        Cases(walking, 8, 8, values=[1], depth=35, when="the tree is deep"),
    ],
    vary={"X": Labels(), "branches": Labels(""), "leaves": Labels("")},
    skip=["many_classes branches"],
    longest={"rows": 1100},
    prepare=with_tree,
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


for slip in (first_sets_the_type, labels_cut_short, numeric_output, root_must_split):
    tree_predict.mistake(slip)
