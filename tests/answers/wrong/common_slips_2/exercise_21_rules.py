"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _covers(conditions, X):
    return np.array([all(row[j] == v for j, v in conditions.items()) for row in X])


def rule_coverage__value_anywhere(rule, X):
    """Looks for each value anywhere in the row."""
    return float(np.mean([all(v in row for j, v in rule[0].items()) for row in X]))


def rule_coverage__count(rule, X):
    """Returns the count."""
    return float(np.sum([all(row[j] == v for j, v in rule[0].items()) for row in X]))


def rule_coverage__empty_covers_none(rule, X):
    """Gives an empty rule coverage 0."""
    return (
        0.0
        if not rule[0]
        else float(np.mean([all(row[j] == v for j, v in rule[0].items()) for row in X]))
    )


def rule_accuracy__over_all_rows(rule, X, y):
    """Divides by all rows."""
    m = _covers(rule[0], X)
    return float(np.mean(m & (y == rule[1]))) if m.any() else 0.0


def rule_accuracy__majority_share(rule, X, y):
    """Uses the majority label instead of the rule's."""
    m = _covers(rule[0], X)
    return float(max(np.mean(y[m] == v) for v in y)) if m.any() else 0.0


def rule_accuracy__any_of_indices(rule, X, y):
    """Tests indices for truth, missing a rule that covers only row 0."""
    m = _covers(rule[0], X)
    return float(np.mean(y[m] == rule[1])) if np.flatnonzero(m).any() else 0.0


def tree_to_rules__last_test_only(tree):
    """Keeps only the last test of a path."""
    rules = []

    def walk(node, path):
        if not isinstance(node, dict):
            rules.append((path, node))
            return
        for v, child in node["branches"].items():
            walk(child, {node["attribute"]: v})

    walk(tree, {})
    return rules


def tree_to_rules__shared_path(tree):
    """Lets conditions leak from one branch to the next."""
    rules = []

    def walk(node, path):
        if not isinstance(node, dict):
            rules.append((dict(path), node))
            return
        for v, child in node["branches"].items():
            path[node["attribute"]] = v
            walk(child, path)

    walk(tree, {})
    return rules


def tree_to_rules__drops_label_zero(tree):
    """Drops leaves labelled 0."""
    rules = []

    def walk(node, path):
        if not isinstance(node, dict):
            rules.append((path, node))
            return
        for v, child in node["branches"].items():
            walk(child, {**path, node["attribute"]: v})

    walk(tree, {})
    return [rule for rule in rules if rule[1]]


def rules_predict__last_wins(rules, X, default):
    """Lets the last rule win."""
    out = [default] * len(X)
    for conditions, label in rules:
        for i in np.flatnonzero(_covers(conditions, X)):
            out[i] = label
    return np.array(out)


def rules_predict__most_specific(rules, X, default):
    """Lets the longest rule win."""
    out = [default] * len(X)
    for conditions, label in reversed(sorted(rules, key=lambda r: -len(r[0]))):
        for i in np.flatnonzero(_covers(conditions, X)):
            out[i] = label
    return np.array(out)


def rules_predict__default_as_unset(rules, X, default):
    """Lets later rules overwrite a label equal to the default."""
    out = [default] * len(X)
    for conditions, label in rules:
        for i in np.flatnonzero(_covers(conditions, X)):
            if out[i] == default:
                out[i] = label
    return np.array(out)
