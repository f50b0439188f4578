"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _covers(conditions, row):
    return all(row[j] == v for j, v in conditions.items())


def rule_coverage__casts_value(rule, X):
    """Wrong when a rule's text is longer than any in the data and starts like one."""
    conditions = {j: np.array(v, dtype=X.dtype) for j, v in rule[0].items()}
    return float(np.mean([_covers(conditions, row) for row in X]))


def rule_coverage__ignores_unknown(rule, X):
    """Wrong when a condition names a value that its column lacks."""
    conditions = {j: v for j, v in rule[0].items() if v in X[:, j]}
    return float(np.mean([_covers(conditions, row) for row in X]))


def rule_accuracy__searchsorted_label(rule, X, y):
    """Wrong when the rule's label does not occur in y."""
    conditions, label = rule
    covered = np.array([_covers(conditions, row) for row in X])
    classes = np.unique(y)
    label = classes[min(np.searchsorted(classes, label), len(classes) - 1)]
    return _ratio(np.sum(y[covered] == label), covered.sum())


def rule_accuracy__any_of_keys(rule, X, y):
    """Wrong when the only condition is on column 0 and its value is 0."""
    conditions, label = rule
    if not any(j or v for j, v in conditions.items()):
        return float(np.mean(y == label))
    covered = np.array([_covers(conditions, row) for row in X])
    return _ratio(np.sum(y[covered] == label), covered.sum())


def tree_to_rules__visited_subtrees(tree):
    """Wrong when two branches hold equal subtrees."""
    seen = []

    def walk(node, conditions):
        if not isinstance(node, dict):
            return [(conditions, node)]
        if node in seen:
            return []
        seen.append(node)
        rules = []
        for value, child in node["branches"].items():
            rules += walk(child, {**conditions, node["attribute"]: value})
        return rules

    return walk(tree, {})


def tree_to_rules__lone_branch_skipped(tree):
    """Wrong when a node has a single branch."""

    def walk(node, conditions):
        if not isinstance(node, dict):
            return [(conditions, node)]
        if len(node["branches"]) == 1:
            return walk(next(iter(node["branches"].values())), conditions)
        rules = []
        for value, child in node["branches"].items():
            rules += walk(child, {**conditions, node["attribute"]: value})
        return rules

    return walk(tree, {})


def rules_predict__indexed_by_conditions(rules, X, default):
    """Wrong when two rules have the same conditions and different labels."""
    table = {frozenset(conditions.items()): label for conditions, label in rules}
    rules = [(dict(key), label) for key, label in table.items()]
    out = [
        next((label for conditions, label in rules if _covers(conditions, row)), default)
        for row in X
    ]
    return np.array(out)


def rules_predict__empty_rule_is_default(rules, X, default):
    """Wrong when a rule without conditions comes before another rule."""
    default = next((label for conditions, label in rules if not conditions), default)
    rules = [rule for rule in rules if rule[0]]
    out = [
        next((label for conditions, label in rules if _covers(conditions, row)), default)
        for row in X
    ]
    return np.array(out)
