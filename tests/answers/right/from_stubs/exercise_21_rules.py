"""Model-written right answers, written from the stub alone."""

import numpy as np
import pandas as pd


def _covers(conditions, row):
    return all(row[column] == value for column, value in conditions.items())


def rule_coverage__plain_loop(rule, X):
    return sum(_covers(rule[0], row) for row in X.tolist()) / len(X)


def rule_accuracy__pandas(rule, X, y):
    conditions, label = rule
    frame = pd.DataFrame(X).assign(label=y)
    for column, value in conditions.items():
        frame = frame[frame[column] == value]
    return frame["label"].eq(label).mean() if len(frame) else 0


def tree_to_rules__stack(tree):
    rules, stack = [], [({}, tree)]
    while stack:
        conditions, node = stack.pop()
        if isinstance(node, dict):
            for value, child in node["branches"].items():
                stack.append(({**conditions, node["attribute"]: value}, child))
        else:
            rules.append((conditions, node))
    return rules


def _rules(tree):
    if not isinstance(tree, dict):
        yield {}, tree
        return
    for value, child in tree["branches"].items():
        for conditions, label in _rules(child):
            yield conditions | {tree["attribute"]: value}, label


def tree_to_rules__bottom_up(tree):
    return sorted(_rules(tree), key=lambda rule: len(rule[0]))


def rules_predict__plain_loop(rules, X, default):
    return [
        next((label for conditions, label in rules if _covers(conditions, row)), default)
        for row in X.tolist()
    ]


def rules_predict__overwrite_backwards(rules, X, default):
    result = np.full(len(X), default, dtype=object)
    for conditions, label in reversed(rules):
        result[[_covers(conditions, row) for row in X]] = label
    return result
