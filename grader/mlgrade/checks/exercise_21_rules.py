"""Checks of rules, against sets of the rows that meet each condition."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from mlgrade import Array, Inputs, Rng, Unordered, assume, sealed, task

from ._trees import ANSWERS, COLOURS, NUMBERS, Tree, category_tree, codes, cut_short, renamed

Rule: TypeAlias = tuple[dict[int, Any], Any]

SIZES = (3, 4, 5, 7, 9, 11, 13, 23, 61, 200)
EDGE_SIZES = (4, 7, 30)


def sample(
    rng: Rng, n: int, values: Sequence[Any] = range(3), labels: Sequence[Any] = range(3)
) -> Inputs:
    """Return rows, and rules that are each made from some columns of one row."""
    k = 2 if n < 7 else 3 if n < 20 else 5
    X = rng.choice(values[: 2 if n < 20 else 3], (n, k))
    y = renamed(rng, codes(rng, n, 2 if n < 7 else 3), labels)
    rules = []
    for position, row in enumerate(rng.integers(n, size=k + 1)):
        columns = rng.permutation(k)[: 1 if n == 3 or position % 2 else 2 + n // 100].tolist()
        rules.append(({j: X[row, j].item() for j in columns}, y[row].item()))
    return {"X": X, "y": y, "rule": rules[0], "rules": rules, "default": labels[0], "trap": ""}


def trapped(traps: dict[int, str]) -> Callable[[Rng, int], Inputs]:
    """Return a generator of typical cases, given the trap for each number of rows."""
    return lambda rng, n: sample(rng, n) | {"default": 1, "trap": traps.get(n, "")}


def strings(rng: Rng, n: int) -> Inputs:
    """the categories and labels are strings of different lengths"""
    return sample(rng, n, COLOURS, ANSWERS)


def gaps(rng: Rng, n: int) -> Inputs:
    """the categories and labels are integers with gaps, and some are negative"""
    return sample(rng, n, NUMBERS, NUMBERS) | {"default": 30}


def mixed_kinds(rng: Rng, n: int) -> Inputs:
    """the categories are strings and the labels integers, or the other way round"""
    return sample(rng, n, COLOURS) if n % 2 else sample(rng, n, labels=ANSWERS)


def with_rule(case: Inputs, conditions: dict[int, Any], label: Any) -> Inputs:
    first, *others = case["rules"]
    rule = conditions, label
    return case | {"rule": rule, "rules": [first, rule, *others]}


def no_conditions(rng: Rng, n: int) -> Inputs:
    """a rule has no conditions"""
    case: Inputs = sample(rng, n) | {"default": 3}
    conditions = case["rule"][0]
    assume(any(np.ptp(case["X"][:, j]) for j in conditions))
    return with_rule(case, {}, 1) | {"rules": [case["rule"], ({}, 1), ({0: 0}, 2), ({0: 1}, 2)]}


def covers_nothing(rng: Rng, n: int) -> Inputs:
    """a rule covers no row"""
    case, absent = (sample(rng, n, ("red", "tan")), "reddish") if n % 2 else (sample(rng, n), 5)
    case["X"][0, 1] = "red" if n % 2 else 0
    return with_rule(case, {0: case["X"][0, 0].item(), 1: absent}, 1)


def absent_label(rng: Rng, n: int) -> Inputs:
    """no row has the rule's label"""
    case = sample(rng, n, labels=(2, 4, 6))
    conditions, label = case["rule"]
    return with_rule(case, conditions, label - 1 if n % 2 else 7)


def one_hit(rng: Rng, n: int) -> Inputs:
    """a rule covers all rows, and is right about one"""
    case = with_rule(sample(rng, n), {0: 1}, 1)
    case["X"][:, 0] = 1
    return case | {"y": (rng.permutation(n) == 0).astype(int)}


def backwards(rng: Rng, n: int) -> Inputs:
    """the conditions are not in the order of the columns"""
    case = sample(rng, n)
    case["X"][:, 0], case["X"][0, 1], case["y"][0] = 0, 1, 1
    rule = {1: 1, 0: 0}, 1
    return case | {"rule": rule, "rules": [rule]}


def same_conditions(rng: Rng, n: int) -> Inputs:
    """two rules have the same conditions and different labels"""
    case = sample(rng, n)
    conditions, label = case["rule"]
    return with_rule(case, dict(conditions), label + 1)


def zeros(rng: Rng, n: int) -> Inputs:
    """the rule's column, value and label are all 0"""
    case: Inputs = sample(rng, n) | {"default": 3}
    assume(case["X"][:, 0].any() and not (case["X"][:, 0] + case["y"]).all())
    rule = {0: 0}, 0
    return case | {"rule": rule, "rules": [rule, ({}, 1)]}


def one_row(rng: Rng, n: int) -> Inputs:
    """there is a single row"""
    case = with_rule(sample(rng, 4), {1: 1}, 1)
    return case | {"X": np.array([[0, 1]]), "y": np.array([n % 2])}


def no_rules(rng: Rng, n: int) -> Inputs:
    """the list of rules is empty"""
    return (strings if n % 2 else gaps)(rng, n) | {"rules": []}


EDGES = [strings, gaps, mixed_kinds, no_conditions, covers_nothing, backwards, zeros, one_row]


@task(
    inputs=trapped(
        {
            3: "count_of_rows",
            4: "any_condition",
            5: "one_condition_only",
            7: "columns_by_position",
            11: "product_of_shares",
        }
    ),
    sizes=SIZES,
    edges=EDGES,
    edge_sizes=EDGE_SIZES,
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


@rule_coverage.mistake
@sealed
def any_condition() -> float:
    """You count a row as covered when any one condition holds. They are joined by AND: all of them
    must."""


@rule_coverage.mistake
@sealed
def one_condition_only() -> float:
    """Only one of the conditions takes effect in your code. Each must narrow down the rows that the
    others left."""


@rule_coverage.mistake
@sealed
def columns_by_position() -> float:
    """You test the first condition on column 0, the second on column 1, and so on. Each condition's
    key names its column."""


@rule_coverage.mistake
@sealed
def empty_rule_covers_nothing() -> float:
    """A rule without conditions covers no row in your code. Nothing rules a row out, so it covers
    them all."""


@rule_coverage.mistake
@sealed
def zero_value_ignored() -> float:
    """You skip a condition whose value is 0. Zero is false in a test, but it is a category like any
    other."""


@rule_coverage.mistake
@sealed
def count_of_rows() -> float:
    """You return the number of covered rows. Coverage is their fraction of all rows."""


@rule_coverage.mistake
@sealed
def product_of_shares() -> float:
    """You multiply the shares of rows that meet each condition, as if the columns were independent.
    Count the rows that meet them all."""


@rule_coverage.mistake
@sealed
def share_of_conditions() -> float:
    """You average over the conditions, so a row that meets half of them counts half. A row is
    covered fully or not at all."""


@task(
    inputs=trapped(
        {
            3: "divided_by_all_rows",
            4: "conditions_ignored",
            5: "divided_by_class",
            7: "any_condition_suffices",
            11: "majority_share",
            13: "uncovered_rows_count",
        }
    ),
    sizes=SIZES,
    edges=[*EDGES, absent_label, one_hit],
    edge_sizes=EDGE_SIZES,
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


@rule_accuracy.mistake
@sealed
def divided_by_all_rows() -> float:
    """You divide by the number of all rows. A rule is judged only on the rows that it covers."""


@rule_accuracy.mistake
@sealed
def divided_by_class() -> float:
    """You divide by the number of rows with the rule's label, which gives its recall. Divide by the
    rows that it covers."""


@rule_accuracy.mistake
@sealed
def conditions_ignored() -> float:
    """You return the share of all rows that have the rule's label. Only the covered rows count."""


@rule_accuracy.mistake
@sealed
def uncovered_rows_count() -> float:
    """You count an uncovered row as right when it has another label. A rule makes no claim about
    such rows."""


@rule_accuracy.mistake
@sealed
def majority_share() -> float:
    """You return the share of the most common label among the covered rows. The rule's own label
    counts, even if it is a poor one."""


@rule_accuracy.mistake
@sealed
def any_condition_suffices() -> float:
    """You count a row as covered when any one condition holds. They are joined by AND: all of them
    must."""


@rule_accuracy.mistake
@sealed
def nothing_covered_unguarded() -> float:
    """You divide by zero when the rule covers no row. Its accuracy is 0 then."""


@rule_accuracy.mistake
@sealed
def nothing_covered_perfect() -> float:
    """You return 1 for a rule that covers no row. It has never been right either, and gets 0."""


@rule_accuracy.mistake
@sealed
def empty_rule_scores_zero() -> float:
    """A rule without conditions gets 0 in your code. It covers every row, so it is right for all
    that have its label."""


def grown(rng: Rng, n: int, values: Sequence[Any], labels: Sequence[Any]) -> Inputs:
    return {"tree": category_tree(rng, range(n + 1), values[: 2 + (n > 2)], labels, n)}


def trees(rng: Rng, n: int) -> Inputs:
    return grown(rng, n, range(3), range(3))


def string_tree(rng: Rng, n: int) -> Inputs:
    """the categories and labels are strings"""
    return grown(rng, n, COLOURS, ANSWERS[:3])


def gap_tree(rng: Rng, n: int) -> Inputs:
    """the categories and labels are integers with gaps, and some are negative"""
    return grown(rng, n, NUMBERS, NUMBERS[:3])


def leaf_only(rng: Rng, n: int) -> Inputs:
    """the tree is a single leaf"""
    return {"tree": "yes" if n == 3 else n - 1}


def same_label(rng: Rng, n: int) -> Inputs:
    """all leaves have the same label"""
    return grown(rng, n, range(3), [n - 1])


def one_branch(rng: Rng, n: int) -> Inputs:
    """each node has a single branch"""
    return grown(rng, n, [1], range(3))


@task(
    inputs=trees,
    sizes=(1, 1, 2, 2, 3, 4),
    edges=[string_tree, gap_tree, leaf_only, same_label, one_branch],
    edge_sizes=(1, 2, 3),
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


@tree_to_rules.mistake
@sealed
def last_test_only() -> Unordered:
    """Your rules keep only the test just above the leaf. A row reaches the leaf only if it passes
    every test on the path."""


@tree_to_rules.mistake
@sealed
def first_test_only() -> Unordered:
    """Your rules keep only the test at the root. A row reaches the leaf only if it passes every
    test on the path."""


@tree_to_rules.mistake
@sealed
def shared_conditions() -> Unordered:
    """All your rules share one dict of conditions, so each change to it changes them all. Give each
    branch its own copy."""


@tree_to_rules.mistake
@sealed
def conditions_left_over() -> Unordered:
    """Tests from one branch are still in the conditions of later ones. Give each branch its own
    copy, or remove a test when you leave its node."""


@tree_to_rules.mistake
@sealed
def rules_for_defaults() -> Unordered:
    """You also make rules from the nodes' defaults. Only leaves make rules."""


@tree_to_rules.mistake
@sealed
def one_rule_per_label() -> Unordered:
    """You keep one rule for each label. Several leaves may share a label, and each makes a rule."""


@tree_to_rules.mistake
@sealed
def default_leaves_skipped() -> Unordered:
    """You leave out the leaves whose label is their node's default. Every leaf makes a rule."""


@tree_to_rules.mistake
@sealed
def zero_label_skipped() -> Unordered:
    """You leave out the leaves labelled 0. Zero is false in a condition, but it is a label like any
    other."""


@tree_to_rules.mistake
@sealed
def leaf_gives_no_rule() -> Unordered:
    """A tree that is a single leaf gives no rule in your code. It gives one, without conditions."""


@tree_to_rules.mistake
@sealed
def leaf_fails() -> Unordered:
    """Your code takes the root for a decision node. A whole tree may be one leaf, which gives one
    rule without conditions."""


@tree_to_rules.mistake
@sealed
def label_first() -> Unordered:
    """Your pairs have the label first. A rule is its conditions, and then its label."""


@tree_to_rules.mistake
@sealed
def conditions_as_pairs() -> Unordered:
    """Your conditions are a sequence of pairs. They should be a dict from column to value."""


@task(
    inputs=trapped(
        {
            3: "last_rule_wins",
            4: "first_rule_only",
            5: "any_condition_triggers",
            7: "uncovered_is_none",
            9: "default_means_undecided",
            11: "rules_vote",
            23: "most_specific_wins",
        }
    ),
    sizes=SIZES,
    edges=[*EDGES, no_rules, same_conditions],
    edge_sizes=EDGE_SIZES,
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


@rules_predict.mistake
@sealed
def last_rule_wins() -> Array:
    """Later rules overwrite earlier ones in your code. The first rule that covers a row decides."""


@rules_predict.mistake
@sealed
def most_specific_wins() -> Array:
    """You prefer the rule with the most conditions. Here the order of the list alone decides."""


@rules_predict.mistake
@sealed
def rules_vote() -> Array:
    """You let all the rules that cover a row vote. The first of them decides alone."""


@rules_predict.mistake
@sealed
def first_rule_only() -> Array:
    """You give the default as soon as the first rule does not cover a row. Try all the rules before
    that."""


@rules_predict.mistake
@sealed
def any_condition_triggers() -> Array:
    """A rule is triggered in your code when any one condition holds. They are joined by AND: all of
    them must."""


@rules_predict.mistake
@sealed
def default_means_undecided() -> Array:
    """When a rule gives a row the same label as the default, you let later rules overwrite it. Keep
    track of the decided rows apart from their labels."""


@rules_predict.mistake
@sealed
def empty_rule_skipped() -> Array:
    """A rule without conditions is never triggered in your code. Nothing rules a row out, so it
    covers them all."""


@rules_predict.mistake
@sealed
def false_label() -> Array:
    """You treat the label 0 as no decision. Zero is false in a condition, but it is a label like
    any other."""


@rules_predict.mistake
@sealed
def uncovered_dropped() -> Array:
    """You leave out the rows that no rule covers. They get the default, so that there is one label
    per row."""


@rules_predict.mistake
@sealed
def uncovered_is_none() -> Array:
    """A row that no rule covers gets no label in your code. It should get the default."""


@rules_predict.mistake
def labels_cut_short(right: list[Any]) -> Any:
    """Your longer labels are cut short. A NumPy string array has a fixed width, set when it is
    made, so collect the labels first and make the array from all of them."""
    return cut_short(right)
