"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _ratio(top, bottom):
    return top / bottom if bottom else 0.0


def _covered(conditions, X):
    return np.array([all(row[j] == value for j, value in conditions.items()) for row in X])


def rule_coverage__sorted_columns(rule, X):
    """Wrong when the conditions are not listed in column order."""
    conditions = rule[0]
    return np.all(X[:, sorted(conditions)] == list(conditions.values()), axis=1).mean()


def rule_coverage__values_cast_to_table(rule, X):
    """Wrong when a rule names a longer string that starts like a value in X."""
    conditions = rule[0]
    wanted = np.array(list(conditions.values()), dtype=X.dtype)
    return np.all(X[:, list(conditions)] == wanted, axis=1).mean()


def rule_accuracy__label_by_searchsorted(rule, X, y):
    """Wrong when the rule's label does not occur in y."""
    conditions, label = rule
    covered = _covered(conditions, X)
    classes, codes = np.unique(y, return_inverse=True)
    return _ratio(np.sum(codes[covered] == np.searchsorted(classes, label)), covered.sum())


def rule_accuracy__any_of_conditions(rule, X, y):
    """Wrong when the only condition is on column 0."""
    conditions, label = rule
    covered = _covered(conditions, X) if any(conditions) else np.ones(len(X), bool)
    return _ratio(np.sum(y[covered] == label), covered.sum())


def tree_to_rules__leaf_by_builtin_type(tree):
    """Wrong when a leaf is a NumPy integer."""

    def walk(node, conditions):
        if isinstance(node, (int, str)):
            return [(conditions, node)]
        rules = []
        for value, child in node["branches"].items():
            rules += walk(child, {**conditions, node["attribute"]: value})
        return rules

    return walk(tree, {})


def tree_to_rules__skips_only_branches(tree):
    """Wrong when a node has a single branch."""

    def walk(node, conditions):
        if not isinstance(node, dict):
            return [(conditions, node)]
        rules = []
        for value, child in node["branches"].items():
            test = {node["attribute"]: value} if len(node["branches"]) > 1 else {}
            rules += walk(child, {**conditions, **test})
        return rules

    return walk(tree, {})


def rules_predict__default_means_open(rules, X, default):
    """Wrong when a rule gives the default label and a later rule overlaps it."""
    result = [default] * len(X)
    for conditions, label in rules:
        for i in np.flatnonzero(_covered(conditions, X)):
            if result[i] == default:
                result[i] = label
    return result


def rules_predict__rules_in_a_dict(rules, X, default):
    """Wrong when two rules have the same conditions and different labels."""
    result = [default] * len(X)
    table = {frozenset(conditions.items()): label for conditions, label in rules}
    for tests, label in reversed(table.items()):
        for i in np.flatnonzero(_covered(dict(tests), X)):
            result[i] = label
    return result
