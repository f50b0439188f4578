"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _covered(conditions, X):
    return np.array([all(row[j] == v for j, v in conditions.items()) for row in X])


def rule_coverage__casts_values(rule, X):
    """Wrong when a rule's value is longer than any string in X and starts like one."""
    conditions = rule[0]
    wanted = np.array(list(conditions.values()), dtype=X.dtype)
    return np.all(X[:, list(conditions)] == wanted, axis=1).mean()


def rule_coverage__sorted_columns(rule, X):
    """Wrong when the conditions are not in column order."""
    conditions = rule[0]
    wanted = list(conditions.values())
    return np.mean([row[sorted(conditions)].tolist() == wanted for row in X])


def rule_accuracy__searchsorted_label(rule, X, y):
    """Wrong when the covered rows lack the rule's label but have a later one."""
    labels, counts = np.unique(y[_covered(rule[0], X)], return_counts=True)
    place = np.searchsorted(labels, rule[1])
    return counts[place] / counts.sum() if place < len(labels) else 0.0


def rule_accuracy__any_label(rule, X, y):
    """Wrong when all covered rows have the label 0, and so has the rule."""
    covered = y[_covered(rule[0], X)]
    return np.mean(covered == rule[1]) if any(covered) else 0.0


def tree_to_rules__skips_empty_child(tree):
    """Wrong when a leaf is the label 0 or the empty string."""
    if not isinstance(tree, dict):
        return [({}, tree)]
    rules = []
    for value, child in tree["branches"].items():
        if not child:
            continue
        for conditions, label in tree_to_rules__skips_empty_child(child):
            rules.append(({tree["attribute"]: value, **conditions}, label))
    return rules


def tree_to_rules__visited_set(tree):
    """Wrong when two branches hold the very same subtree object."""
    rules, seen, stack = [], set(), [({}, tree)]
    while stack:
        conditions, node = stack.pop()
        if not isinstance(node, dict):
            rules.append((conditions, node))
        elif id(node) not in seen:
            seen.add(id(node))
            for value, child in node["branches"].items():
                stack.append(({**conditions, node["attribute"]: value}, child))
    return rules


def rules_predict__default_as_unset(rules, X, default):
    """Wrong when an early rule gives the default label and a later one also fires."""
    labels = np.full(len(X), default, dtype=object)
    for conditions, label in rules:
        labels[_covered(conditions, X) & (labels == default)] = label
    return labels.tolist()


def rules_predict__rules_as_table(rules, X, default):
    """Wrong when two rules have the same conditions but different labels."""
    table = {frozenset(tests.items()): label for tests, label in rules}
    rules = [(dict(tests), label) for tests, label in table.items()]
    labels = []
    for row in X:
        fired = (label for tests, label in rules if all(row[j] == v for j, v in tests.items()))
        labels.append(next(fired, default))
    return np.array(labels)
