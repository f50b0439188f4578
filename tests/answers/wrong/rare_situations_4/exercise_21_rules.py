"""Model-written answers that are wrong only in a rare situation."""

import numpy as np


def _covered(conditions, X):
    return np.array([all((row[j] == v for j, v in conditions.items())) for row in X])


def rule_coverage__cast_values(rule, X):
    """Wrong when a rule's value is longer than any in X and starts like one."""
    wanted = np.array(list(rule[0].values()), dtype=X.dtype)
    return np.mean((X[:, list(rule[0])] == wanted).all(axis=1))


def rule_coverage__unknown_ignored(rule, X):
    """Wrong when one of several conditions names a value that its column lacks."""
    known = {j: v for j, v in rule[0].items() if v in X[:, j]}
    return _covered(known, X).mean() if known or not rule[0] else 0.0


def rule_accuracy__searchsorted_label(rule, X, y):
    """Wrong when the covered rows lack the label but hold a larger one."""
    hit = y[_covered(rule[0], X)]
    labels, counts = np.unique(hit, return_counts=True)
    i = np.searchsorted(labels, rule[1])
    return counts[i] / len(hit) if i < len(labels) else 0.0


def rule_accuracy__any_label(rule, X, y):
    """Wrong when all covered rows and the rule have the label 0."""
    hit = y[_covered(rule[0], X)]
    return np.mean(hit == rule[1]) if any(hit) else 0.0


def tree_to_rules__visited_nodes(tree):
    """Wrong when two branches hold equal subtrees."""
    seen = []

    def walk(node, path):
        if not isinstance(node, dict):
            return [(path, node)]
        if node in seen:
            return []
        seen.append(node)
        rules = []
        for value, child in node["branches"].items():
            rules += walk(child, {**path, node["attribute"]: value})
        return rules

    return walk(tree, {})


def tree_to_rules__only_branch(tree):
    """Wrong when a node has a single branch."""

    def walk(node, path):
        if not isinstance(node, dict):
            return [(path, node)]
        if len(node["branches"]) == 1:
            return walk(next(iter(node["branches"].values())), path)
        rules = []
        for value, child in node["branches"].items():
            rules += walk(child, {**path, node["attribute"]: value})
        return rules

    return walk(tree, {})


def rules_predict__indexed_rules(rules, X, default):
    """Wrong when two rules have the same conditions and different labels."""
    table = {frozenset(c.items()): label for c, label in rules}
    rules = [(dict(c), label) for c, label in table.items()]
    return [
        next((label for conditions, label in rules if _covered(conditions, [row])[0]), default)
        for row in X
    ]


def rules_predict__catch_all_last(rules, X, default):
    """Wrong when a rule without conditions comes before other rules."""
    rules = sorted(rules, key=lambda rule: not rule[0])
    return [
        next((label for conditions, label in rules if _covered(conditions, [row])[0]), default)
        for row in X
    ]
