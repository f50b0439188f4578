"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _covers(conditions, row):
    return all(row[j] == value for j, value in conditions.items())


def rule_coverage__sorted_columns(rule, X):
    """Wrong when the conditions are not listed in column order."""
    conditions = rule[0]
    if not conditions:
        return 1.0
    return float((X[:, sorted(conditions)] == list(conditions.values())).all(axis=1).mean())


def rule_coverage__values_cast_to_data(rule, X):
    """Wrong when a rule's value is a longer string that starts with a value in X."""
    values = np.array(list(rule[0].values()), dtype=X.dtype)
    return float((X[:, list(rule[0])] == values).all(axis=1).mean())


def rule_accuracy__label_by_search(rule, X, y):
    """Wrong when the rule's label is absent from y."""
    conditions, label = rule
    classes, y = np.unique(y, return_inverse=True)
    label = np.searchsorted(classes, label)
    covered = y[[_covers(conditions, row) for row in X]]
    return float(np.mean(covered == label)) if len(covered) else 0.0


def rule_accuracy__any_covered_label(rule, X, y):
    """Wrong when every covered row has the label 0."""
    conditions, label = rule
    covered = y[[_covers(conditions, row) for row in X]]
    return float(np.mean(covered == label)) if any(covered) else 0.0


def tree_to_rules__skip_empty_child(tree):
    """Wrong when a leaf is 0 or the empty string."""
    if not isinstance(tree, dict):
        return [({}, tree)]
    rules = []
    for value, child in tree["branches"].items():
        if not child:
            continue
        for conditions, label in tree_to_rules__skip_empty_child(child):
            rules.append(({tree["attribute"]: value, **conditions}, label))
    return rules


def tree_to_rules__keyed_by_values(tree):
    """Wrong when two paths test the same set of values in a different order."""
    if not isinstance(tree, dict):
        return [({}, tree)]
    rules = []
    for value, child in tree["branches"].items():
        for conditions, label in tree_to_rules__keyed_by_values(child):
            rules.append(({tree["attribute"]: value, **conditions}, label))
    return list({frozenset(rule[0].values()): rule for rule in rules}.values())


def rules_predict__rules_as_dict(rules, X, default):
    """Wrong when two rules have the same conditions and different labels."""
    table = {frozenset(conditions.items()): label for conditions, label in rules}
    rules = [(dict(key), label) for key, label in table.items()]
    return np.array(
        [
            next((label for conditions, label in rules if _covers(conditions, row)), default)
            for row in X
        ]
    )


def rules_predict__default_marks_open(rules, X, default):
    """Wrong when a rule predicts the default and a later rule covers the same row."""
    labels = [default] * len(X)
    for conditions, label in rules:
        for i, row in enumerate(X):
            if labels[i] == default and _covers(conditions, row):
                labels[i] = label
    return np.array(labels)
