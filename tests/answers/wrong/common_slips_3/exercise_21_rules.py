"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return float(a / b) if b else 0.0


def _covers(conditions, row):
    return all(row[j] == v for j, v in conditions.items())


def rule_coverage__by_position(rule, X):
    """Uses a condition's position as its column."""
    hits = [all(row[j] == v for j, v in enumerate(rule[0].values())) for row in X]
    return sum(hits) / len(X)


def rule_coverage__value_anywhere(rule, X):
    """Looks for the value anywhere in the row."""
    hits = [all(v in row for j, v in rule[0].items()) for row in X]
    return sum(hits) / len(X)


def rule_coverage__empty_covers_nothing(rule, X):
    """Gives an empty rule coverage 0."""
    hits = [all(row[j] == v for j, v in rule[0].items()) for row in X]
    return sum(hits) / len(X) if rule[0] else 0.0


def rule_accuracy__over_class(rule, X, y):
    """Divides by the rows of the rule's class."""
    m = np.array([_covers(rule[0], row) for row in X])
    right = np.asarray(y) == rule[1]
    return _ratio(np.sum(m & right), right.sum())


def rule_accuracy__over_all_rows(rule, X, y):
    """Divides by all rows."""
    m = np.array([_covers(rule[0], row) for row in X])
    right = np.asarray(y) == rule[1]
    return _ratio(np.sum(m & right), len(m))


def rule_accuracy__nan_when_uncovered(rule, X, y):
    """Takes the mean of nothing if no row is covered."""
    m = np.array([_covers(rule[0], row) for row in X])
    right = np.asarray(y) == rule[1]
    return float(right[m].mean())


def tree_to_rules__last_test_only(tree):
    """Keeps only the last test of the path."""

    def visit(node, path):
        if not isinstance(node, dict):
            return [(path, node)]
        return [
            r for v, child in node["branches"].items() for r in visit(child, {node["attribute"]: v})
        ]

    return visit(tree, {})


def tree_to_rules__skips_default_leaves(tree):
    """Skips leaves equal to the node's default."""

    def visit(node, path):
        if not isinstance(node, dict):
            return [(path, node)]
        return [
            r
            for v, child in node["branches"].items()
            if child != node["default"]
            for r in visit(child, {**path, node["attribute"]: v})
        ]

    return visit(tree, {})


def tree_to_rules__bare_leaf_no_rule(tree):
    """Makes no rule for a tree that is one leaf."""

    def visit(node, path):
        if not isinstance(node, dict):
            return [(path, node)] if path else []
        return [
            r
            for v, child in node["branches"].items()
            for r in visit(child, {**path, node["attribute"]: v})
        ]

    return visit(tree, {})


def rules_predict__last_wins(rules, X, default):
    """Lets the last covering rule decide."""
    out = [next((label for c, label in rules[::-1] if _covers(c, row)), default) for row in X]
    return np.array(out)


def rules_predict__specific_first(rules, X, default):
    """Tries the longest rules first."""
    out = [
        next(
            (label for c, label in sorted(rules, key=lambda r: -len(r[0])) if _covers(c, row)),
            default,
        )
        for row in X
    ]
    return np.array(out)


def rules_predict__width_of_default(rules, X, default):
    """Cuts labels to the length of the default."""
    out = [next((label for c, label in rules if _covers(c, row)), default) for row in X]
    return np.array(out, dtype=np.array(default).dtype)
