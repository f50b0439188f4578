"""Rule-based classification

"IF the outlook is sunny AND the humidity is high THEN stay home" is a
classifier that anyone can read. A rule covers the rows that meet its IF part.
Two numbers describe it: coverage, how often it applies, and accuracy, how often
it is right when it does. A perfect rule that covers one row is worth little.

Every path from the root of a tree to a leaf is such a rule, and no two of them
cover the same row. Rules from elsewhere may overlap and disagree, so we keep
them in order, let the first that applies decide, and end with a default.

A rule is a pair `(conditions, label)`. `conditions` is a dict {column: value},
with columns counted from 0. It covers a row when row[column] == value for all
of its entries, so an empty dict covers every row.

A worked example
----------------
The rule `({0: "sun"}, "yes")` reads: IF column 0 is sun THEN yes.

    column 0   column 1   label   covered?   right?
    sun        calm       yes       yes       yes
    sun        wind       no        yes       no
    rain       calm       yes       no
    sun        calm       yes       yes       yes

    coverage = 3 / 4
    accuracy = 2 / 3

Adding the condition `1: "calm"` lowers the coverage to 2/4, and raises the accuracy
to 1. To collect a tree's rules, walk down each branch with the conditions so far.
Give each branch a dict of its own: `{**conditions, column: value}` makes a new one.

Details
-------
`X` is an n × k matrix of categories, and `y` holds n ≥ 1 labels. Both are any
integers or strings. A rule may name a value or a label that the data lacks.

Check your work with:  mlgrade check exercise_21
"""

from typing import Any

import numpy as np


def rule_coverage(rule: tuple[dict, Any], X: np.ndarray) -> float:
    """Return the fraction of the rows that the rule covers.

        coverage = covered rows / n

    A rule without conditions has coverage 1.

    >>> X = np.array([["a", "p"], ["a", "q"], ["b", "p"], ["a", "p"]])
    >>> round(float(rule_coverage(({0: "a", 1: "p"}, "yes"), X)), 4)
    0.5
    """
    raise NotImplementedError


def rule_accuracy(rule: tuple[dict, Any], X: np.ndarray, y: np.ndarray) -> float:
    """Return the fraction of the covered rows that have the rule's label.

        accuracy = covered rows with that label / covered rows

    If the rule covers no row, return 0.

    >>> X = np.array([["a"], ["a"], ["b"], ["a"]])
    >>> result = rule_accuracy(({0: "a"}, "yes"), X, np.array(["yes", "no", "yes", "yes"]))
    >>> round(float(result), 4)
    0.6667
    """
    raise NotImplementedError


def tree_to_rules(tree: Any) -> list[tuple[dict, Any]]:
    """Return a list with one rule per leaf of a category tree, in any order.

    As in exercise 19, a tree is a bare label (a leaf) or a dict

        {"attribute": column, "branches": {value: tree, ...}, "default": label}

    A leaf's rule has all the tests on the path to it as conditions; no column
    occurs twice on a path. Defaults make no rules, and rules are neither merged
    nor simplified. A tree that is a single leaf gives [({}, label)].

    >>> inner = {"attribute": 2, "branches": {"p": 5, "q": 7}, "default": 5}
    >>> tree = {"attribute": 0, "branches": {"a": 3, "b": inner}, "default": 3}
    >>> rules = sorted(map(tuple, tree_to_rules(tree)), key=lambda rule: rule[1])
    >>> rules == [({0: "a"}, 3), ({0: "b", 2: "p"}, 5), ({0: "b", 2: "q"}, 7)]
    True
    """
    raise NotImplementedError


def rules_predict(
    rules: list[tuple[dict, Any]],
    X: np.ndarray,
    default: Any,
) -> np.ndarray:
    """Return a vector with the label of the first rule that covers each row.

    A row that no rule covers gets `default`. The list may be empty. The labels
    and `default` are all integers or all strings, which may differ in length.

    >>> rules = [({0: "a"}, "yes"), ({1: "p"}, "no")]
    >>> result = rules_predict(rules, np.array([["a", "p"], ["b", "p"], ["b", "q"]]), "maybe")
    >>> np.array(result).tolist()
    ['yes', 'no', 'maybe']
    """
    raise NotImplementedError
