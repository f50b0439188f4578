"""Model-written right answers."""

import numpy as np
import pandas as pd


def _ratio(a, b):
    return a / b if b else 0


def _covers(conditions, row):
    return all(row[column] == value for column, value in conditions.items())


def _mask(conditions, X):
    mask = np.ones(len(X), dtype=bool)
    for column, value in conditions.items():
        mask &= X[:, column] == value
    return mask


def rule_coverage__loops(rule, X):
    return sum(1 for row in X if _covers(rule[0], row)) / len(X)


def rule_coverage__subsets(rule, X):
    return np.mean([rule[0].items() <= dict(enumerate(row)).items() for row in X.tolist()])


def rule_accuracy__loops(rule, X, y):
    labels = [label for row, label in zip(X, y) if _covers(rule[0], row)]
    return _ratio(labels.count(rule[1]), len(labels))


def rule_accuracy__pandas(rule, X, y):
    return pd.Series(y[_mask(rule[0], X)]).value_counts(normalize=True).to_dict().get(rule[1], 0)


def tree_to_rules__recursion(tree):
    def collect(node):
        if not isinstance(node, dict):
            return [({}, node)]
        rules = []
        for value, child in node["branches"].items():
            for conditions, label in collect(child):
                conditions[node["attribute"]] = value
                rules.append((conditions, label))
        return rules

    return collect(tree)


def tree_to_rules__stack(tree):
    rules, stack = [], [({}, tree)]
    while stack:
        path, node = stack.pop()
        if isinstance(node, dict):
            stack += [
                (path | {node["attribute"]: v}, child) for v, child in node["branches"].items()
            ]
        else:
            rules.append((path, node))
    return rules


def rules_predict__loops(rules, X, default):
    return [next((label for tests, label in rules if _covers(tests, row)), default) for row in X]


def rules_predict__backwards(rules, X, default):
    result = np.full(len(X), default)
    for conditions, label in reversed(rules):
        result = np.where(_mask(conditions, X), label, result)
    return result
