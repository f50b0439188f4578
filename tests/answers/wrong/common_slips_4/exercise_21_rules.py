"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _covered(conditions, X):
    return np.array([all(r[j] == v for j, v in conditions.items()) for r in X])


def rule_coverage__joins_conditions_with_or(rule, X):
    """Joins conditions with or."""
    return float(np.mean([not rule[0] or any(r[j] == v for j, v in rule[0].items()) for r in X]))


def rule_coverage__returns_count(rule, X):
    """Returns a count."""
    return float(np.sum([all(r[j] == v for j, v in rule[0].items()) for r in X]))


def rule_coverage__lets_empty_rule_cover_nothing(rule, X):
    """Lets an empty rule cover nothing."""
    return float(np.mean([bool(rule[0]) and all(r[j] == v for j, v in rule[0].items()) for r in X]))


def rule_accuracy__divides_by_all_rows(rule, X, y):
    """Divides by all rows."""
    m = _covered(rule[0], X)
    t = np.asarray(y)[m]
    return float(np.sum(t == rule[1]) / len(y)) if len(t) else 0.0


def rule_accuracy__scores_majority_label(rule, X, y):
    """Scores the majority label."""
    m = _covered(rule[0], X)
    t = np.asarray(y)[m]
    return float(max(np.mean(t == v) for v in set(t))) if len(t) else 0.0


def rule_accuracy__tests_covered_indices_for_truth(rule, X, y):
    """Tests covered indices for truth."""
    m = _covered(rule[0], X)
    t = np.asarray(y)[m]
    return float(np.mean(t == rule[1])) if np.flatnonzero(m).any() else 0.0


def tree_to_rules__keeps_only_last_test(tree):
    """Keeps only the last test."""

    def walk(node, path):
        if not isinstance(node, dict):
            return [(path, node)]
        out = []
        for v, child in node["branches"].items():
            out += walk(child, {node["attribute"]: v})
        return out

    return walk(tree, {})


def tree_to_rules__adds_rule_for_each_default(tree):
    """Adds a rule for each default."""

    def walk(node, path):
        if not isinstance(node, dict):
            return [(path, node)]
        out = [(path, node["default"])]
        for v, child in node["branches"].items():
            out += walk(child, {**path, node["attribute"]: v})
        return out

    return walk(tree, {})


def tree_to_rules__skips_leaves_labelled_zero(tree):
    """Skips leaves labelled zero."""

    def walk(node, path):
        if not isinstance(node, dict):
            return [(path, node)] if node else []
        out = []
        for v, child in node["branches"].items():
            out += walk(child, {**path, node["attribute"]: v})
        return out

    return walk(tree, {})


def rules_predict__lets_last_rule_win(rules, X, default):
    """Lets the last rule win."""
    out = np.full(len(X), default, dtype=object)
    for conditions, label in rules:
        out[_covered(conditions, X)] = label
    return out


def rules_predict__lets_most_specific_rule_win(rules, X, default):
    """Lets the most specific rule win."""
    out = np.full(len(X), default, dtype=object)
    for conditions, label in sorted(rules[::-1], key=lambda r: len(r[0])):
        out[_covered(conditions, X)] = label
    return out


def rules_predict__truncates_labels_to_length_of_default(rules, X, default):
    """Truncates labels to the length of the default."""
    out = np.full(len(X), default)
    for conditions, label in rules[::-1]:
        out[_covered(conditions, X)] = label
    return out
