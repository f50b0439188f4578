"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _covered(conditions, X):
    return np.array([all(row[j] == v for j, v in conditions.items()) for row in X.tolist()])


def rule_coverage__cast_value(rule, X):
    """Wrong when the rule's value is longer than any in X and starts with one."""
    return float(_covered({j: np.array(v, X.dtype).item() for j, v in rule[0].items()}, X).mean())


def rule_coverage__any_key(rule, X):
    """Wrong when the only condition is on column 0 and asks for 0."""
    if not any(rule[0]) and not any(rule[0].values()):
        return 1.0
    return float(_covered(rule[0], X).mean())


def rule_accuracy__sorted_lookup(rule, X, y):
    """Wrong when the rule's label is absent from the covered rows."""
    labels = y[_covered(rule[0], X)]
    at = np.searchsorted(np.unique(labels), rule[1])
    return float(_shares(labels)[at]) if at < len(set(labels)) else 0.0


def rule_accuracy__substring(rule, X, y):
    """Wrong when a label is part of the rule's label."""
    labels = y[_covered(rule[0], X)]
    return float(np.mean([str(label) in str(rule[1]) for label in labels])) if len(labels) else 0.0


def tree_to_rules__empty_tree(tree):
    """Wrong when the whole tree is the leaf 0 or an empty string."""
    if not tree:
        return []

    def walk(node, path):
        if not isinstance(node, dict):
            return [(path, node)]
        children = node["branches"].items()
        return [r for v, child in children for r in walk(child, {**path, node["attribute"]: v})]

    return walk(tree, {})


def tree_to_rules__visited_nodes(tree):
    """Wrong when one subtree object hangs under two branches."""
    seen = set()

    def walk(node, path):
        if not isinstance(node, dict):
            return [(path, node)]
        if id(node) in seen:
            return []
        seen.add(id(node))
        children = node["branches"].items()
        return [r for v, child in children for r in walk(child, {**path, node["attribute"]: v})]

    return walk(tree, {})


def rules_predict__keyed_rules(rules, X, default):
    """Wrong when two rules have the same conditions."""
    rules = list({frozenset(c.items()): (c, label) for c, label in rules}.values())
    out = [default] * len(X)
    for conditions, label in reversed(rules):
        for i in np.flatnonzero(_covered(conditions, X)):
            out[i] = label
    return np.array(out)


def rules_predict__catch_all_last(rules, X, default):
    """Wrong when a rule without conditions comes before others."""
    rules = sorted(rules, key=lambda rule: not rule[0])
    out = [default] * len(X)
    for conditions, label in reversed(rules):
        for i in np.flatnonzero(_covered(conditions, X)):
            out[i] = label
    return np.array(out)
