"""Checks of rules, against sets of the rows that meet each condition."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from mlgrade import Array, Cases, Inputs, Labels, Rng, Unordered, sealed, task

from ._trees import (
    LONG_LABELS,
    WORDS,
    Tree,
    category_tree,
    first_sets_the_type,
    labels_cut_short,
    numeric_output,
    root_must_split,
)

Rule: TypeAlias = tuple[dict[int, Any], Any]


def ruled(
    rng: Rng,
    n: int,
    tests: Sequence[int] = (2, 1, 2, 1),
    k: int = 0,
    values: Sequence[Any] = range(3),
    classes: Sequence[Any] = range(3),
) -> Inputs:
    """Return rows, and the parts of rules with these numbers of tests. Each covers a row."""
    k = k or (2 if n < 7 else 3 if n < 20 else 5)
    X, y = rng.choice(values[: 2 if n < 20 else 3], (n, k)), rng.choice(classes, n)
    rows = rng.integers(n, size=len(tests) + 1)
    columns = [rng.permutation(k)[:count].tolist() for count in tests]
    return {"X": X, "y": y, "conditions": X[rows], "labels": y[rows], "columns": columns}


def with_rules(conditions: Array, labels: Array, columns: list[list[int]]) -> Inputs:
    rules = [
        ({j: conditions[i, j].item() for j in tested}, labels[i].item())
        for i, tested in enumerate(columns)
    ]
    return {"rules": rules, "rule": rules[0] if rules else None, "default": labels[-1].item()}


def absent(rng: Rng, n: int, part: str, names: Sequence[Any]) -> Inputs:
    """a rule names a value or a label that no row has"""
    *present, other = names
    case = ruled(rng, n, values=present, classes=present)
    return case | {part: np.where(case[part] == present[0], other, case[part])}


def first_row_only(rng: Rng, n: int) -> Inputs:
    """a rule covers only the first row"""
    case = ruled(rng, n, tests=[1])
    X = np.sign(np.arange(n))[:, None] * np.ones_like(case["X"])
    return case | {"X": X, "conditions": X[:2], "labels": case["y"][:2], "columns": [[0]]}


rule_task = partial(
    task, sizes=(3, 4, 7, 13, 23, 200), vary_sizes=(4, 13, 30), longest={"rows": 1100}
)
VALUES = {"X": Labels("rows"), "conditions": Labels("")}
EDGES = [
    Cases(ruled, 4, 7, tests=[0, 1], when="a rule has no conditions"),
    Cases(ruled, 4, 7, k=1, when="X has a single column"),
    Cases(ruled, 3, 3, k=3, when="X has as many columns as rows"),
    Cases(ruled, 19, 200, tests=[4, 12, 3], k=12, when="X has many columns"),
    Cases(ruled, 4, 13, values=WORDS, when="X holds strings, and the labels are integers"),
    Cases(ruled, 4, 13, classes=WORDS, when="X holds integers, and the labels are strings"),
    Cases(absent, 4, 7, 13, part="conditions", names=("red", "tan", "reddish")),
    Cases(absent, 4, 7, 13, part="conditions", names=(0, 2, 1)),
    Cases(first_row_only, 4),
]


@rule_task(
    inputs=[
        Cases(ruled, shows="any_condition"),
        Cases(ruled, 4, 9, shows="one_condition_only columns_by_position zero_value_ignored"),
        Cases(ruled, 3, 11, tests=[1], shows="columns_by_position"),
    ],
    edges=EDGES,
    vary=VALUES,
    prepare=with_rules,
    formula=r"\mathrm{coverage} = \frac{n_\mathrm{covered}}{n}",
    hints=[
        "A row is covered unless one of the conditions rules it out. The label plays no part.",
        "Write a helper that gives a mask of the covered rows: the later tasks need it too.",
        "Start with every row covered, keep those that meet each condition in turn, and divide "
        "their number by n.",
    ],
)
@sealed
def rule_coverage(rule: Rule, X: Array) -> float:
    """The share of the rows that no condition rules out."""


@rule_task(
    inputs=[
        Cases(ruled, shows="conditions_ignored"),
        Cases(ruled, 4, 11, shows="divided_by_class any_condition_suffices"),
        Cases(ruled, 5, 11, tests=[1], shows="majority_share"),
    ],
    edges=[
        *EDGES,
        Cases(absent, 4, 7, 13, part="labels", names=(4, 2, 3)),
        Cases(absent, 4, 7, 13, part="labels", names=("no", "ok", "none")),
    ],
    vary=VALUES | {"y": Labels("rows"), "labels": Labels("")},
    prepare=with_rules,
    formula=r"\mathrm{accuracy} = \frac{n_\mathrm{correct}}{n_\mathrm{covered}}",
    hints=[
        "A rule says nothing about the rows that it does not cover, so they do not count.",
        "The mask of covered rows picks out their labels. There may be none.",
        "Take the labels of the covered rows. Return 0 if there are none, and otherwise the "
        "share that equals the rule's label.",
    ],
)
@sealed
def rule_accuracy(rule: Rule, X: Array, y: Array) -> float:
    """The share of the covered rows that have the rule's label."""


def grown(
    rng: Rng, n: int, values: Sequence[Any] = range(3), labels: Sequence[Any] = range(3)
) -> Inputs:
    """Return the parts of a tree of depth n - 1."""
    parts = {"branches": np.array(values[: 2 + (n > 3)]), "leaves": np.array(labels)}
    return {**parts, "depth": n - 1, "seed": rng.integers(10**9)}


def with_tree(branches: Array, leaves: Array, depth: int, seed: int) -> Inputs:
    return {"tree": category_tree(branches, leaves, depth + 1, depth, seed)}


@task(
    inputs=[grown, Cases(grown, 3, 4, shows="conditions_left_over zero_label_skipped")],
    sizes=(2, 2, 3, 4, 5),
    edges=[
        *(Cases(grown, 1, labels=[label], when="the tree is one leaf") for label in (0, 2, "yes")),
        Cases(grown, 3, 4, values=WORDS, when="the values are strings, and the labels integers"),
        Cases(grown, 3, 4, labels=WORDS, when="the values are integers, and the labels strings"),
        Cases(grown, 7, 8, 9, labels=[1], when="branches hold equal subtrees"),
        Cases(grown, 35, values=[1], when="the tree is deep"),
    ],
    vary={"branches": Labels(""), "leaves": Labels("")},
    vary_sizes=(2, 4),
    prepare=with_tree,
    hints=[
        "Walk down every branch, and remember the tests that you passed on the way.",
        "Each branch needs its own copy of the conditions, or it will change its siblings' rules.",
        "A leaf gives one rule. For a decision node, gather the rules of every branch, each with "
        "that branch's test added.",
    ],
)
@sealed
def tree_to_rules(tree: Tree) -> Unordered:
    """One rule for each leaf."""


tree_to_rules.mistake(root_must_split)


@rule_task(
    inputs=[
        Cases(ruled, shows="last_rule_wins"),
        Cases(ruled, 5, 9, shows="first_rule_only any_condition_triggers uncovered_is_none"),
        Cases(ruled, 6, 11, shows="default_means_undecided false_label"),
        Cases(ruled, 5, 23, tests=[1, 2, 1, 3], shows="most_specific_wins"),
    ],
    edges=[
        *EDGES,
        Cases(ruled, 3, 7, tests=[], when="the list of rules is empty"),
        Cases(ruled, 3, tests=[], classes=WORDS, when="the list of rules is empty"),
        Cases(ruled, 7, tests=[1, 0, 1], shows="empty_rule_skipped", when="a rule covers all rows"),
        Cases(ruled, 19, tests=[0, *[1] * 6], classes=range(30), when="a rule covers all rows"),
        Cases(ruled, 6, 9, tests=[2, 2], shows="same_conditions", when="two rules test the same"),
        Cases(ruled, 4, 9, 9, 20, classes=WORDS, shows="first_sets_the_type", when=LONG_LABELS),
        Cases(ruled, 100, tests=[4] * 120, when="there are many rules"),
    ],
    vary=VALUES | {"labels": Labels("")},
    prepare=with_rules,
    hints=[
        "Once a rule has covered a row, no later rule has a say on it.",
        "Go row by row, and leave the loop over the rules at the first that covers the row.",
        "For each row, take the label of the first rule whose conditions all hold, or the default "
        "if there is none. Collect the labels in a list, and make the array last.",
    ],
)
@sealed
def rules_predict(rules: list[Rule], X: Array, default: Any) -> Array:
    """The label of the earliest rule that covers each row."""


for slip in (first_sets_the_type, labels_cut_short, numeric_output):
    rules_predict.mistake(slip)
