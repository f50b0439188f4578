"""Model-written wrong answers, written from the stub alone."""

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _covered(conditions, X, bug=None):
    tests = [X[:, j] == v for j, v in conditions.items()]
    if bug == "by_position":
        tests = [X[:, j] == v for j, v in enumerate(conditions.values())]
    if bug == "skips_zero":
        tests = [X[:, j] == v for j, v in conditions.items() if v]
    if not tests:
        return np.full(len(X), bug != "empty_covers_nothing")
    if bug == "last_condition":
        return tests[-1]
    return np.any(tests, axis=0) if bug == "any_condition" else np.all(tests, axis=0)


def _rules(tree, path, bug):
    if not isinstance(tree, dict):
        return [] if bug == "bare_leaf" and not path else [(dict(path), tree)]
    rules = [(dict(path), tree["default"])] if bug == "default_rules" else []
    for value, child in tree["branches"].items():
        if bug == "skips_zero_label" and not child:
            continue
        below = path if bug == "shared_path" else dict(path)
        if bug == "last_test":
            below = {}
        below[tree["attribute"]] = value
        rules += _rules(child, below, bug)
    return rules


def rule_coverage__any_condition(rule, X):
    """Joins the conditions with OR."""
    return _covered(rule[0], X, "any_condition").mean()


def rule_coverage__last_condition(rule, X):
    """Checks only the last condition."""
    return _covered(rule[0], X, "last_condition").mean()


def rule_coverage__count(rule, X):
    """Returns the number of rows."""
    return _covered(rule[0], X, None).sum()


def rule_coverage__empty_covers_nothing(rule, X):
    """Lets an empty rule cover nothing."""
    return _covered(rule[0], X, "empty_covers_nothing").mean()


def rule_coverage__skips_zero(rule, X):
    """Ignores a condition whose value is 0."""
    return _covered(rule[0], X, "skips_zero").mean()


def rule_accuracy__all_rows(rule, X, y):
    """Divides by all rows."""
    m = _covered(rule[0], X, None)
    return _ratio(np.sum(y[m] == rule[1]), len(y))


def rule_accuracy__any_condition(rule, X, y):
    """Joins the conditions with OR."""
    m = _covered(rule[0], X, "any_condition")
    return _ratio(np.sum(y[m] == rule[1]), m.sum())


def rule_accuracy__recall(rule, X, y):
    """Divides by the rows with the label."""
    m = _covered(rule[0], X, None)
    return _ratio(np.sum(y[m] == rule[1]), np.sum(y == rule[1]))


def rule_accuracy__nan_when_empty(rule, X, y):
    """Does not guard the zero denominator."""
    m = _covered(rule[0], X, None)
    return np.divide(np.sum(y[m] == rule[1]), m.sum())


def rule_accuracy__empty_covers_nothing(rule, X, y):
    """Lets an empty rule cover nothing."""
    m = _covered(rule[0], X, "empty_covers_nothing")
    return _ratio(np.sum(y[m] == rule[1]), m.sum())


def tree_to_rules__shared_path(tree):
    """Leaks conditions from one branch into the next."""
    return _rules(tree, {}, "shared_path")


def tree_to_rules__last_test(tree):
    """Keeps only the last test of a path."""
    return _rules(tree, {}, "last_test")


def tree_to_rules__default_rules(tree):
    """Makes rules from the defaults."""
    return _rules(tree, {}, "default_rules")


def tree_to_rules__bare_leaf(tree):
    """Gives no rule for a single leaf."""
    return _rules(tree, {}, "bare_leaf")


def tree_to_rules__skips_zero_label(tree):
    """Skips leaves labelled 0."""
    return _rules(tree, {}, "skips_zero_label")


def rules_predict__last_wins(rules, X, default):
    """Lets the last matching rule decide."""
    out = np.full(len(X), default, dtype=object)
    for conditions, label in rules:
        out[_covered(conditions, X, None)] = label
    return np.array(out.tolist())


def rules_predict__any_condition(rules, X, default):
    """Joins the conditions with OR."""
    out = np.full(len(X), default, dtype=object)
    for conditions, label in reversed(rules):
        out[_covered(conditions, X, "any_condition")] = label
    return np.array(out.tolist())


def rules_predict__most_specific(rules, X, default):
    """Prefers the rule with most conditions."""
    out = np.full(len(X), default, dtype=object)
    for conditions, label in sorted(reversed(rules), key=lambda r: len(r[0])):
        out[_covered(conditions, X, None)] = label
    return np.array(out.tolist())


def rules_predict__truncated_labels(rules, X, default):
    """Cuts labels to the length of the default."""
    out = np.full(len(X), default)
    for conditions, label in reversed(rules):
        out[_covered(conditions, X, None)] = label
    return np.array(out.tolist())


def rules_predict__empty_covers_nothing(rules, X, default):
    """Lets an empty rule cover nothing."""
    out = np.full(len(X), default, dtype=object)
    for conditions, label in reversed(rules):
        out[_covered(conditions, X, "empty_covers_nothing")] = label
    return np.array(out.tolist())
