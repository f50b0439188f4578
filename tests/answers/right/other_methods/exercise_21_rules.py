"""Model-written right answers that differ in their method."""

import numpy as np
import pandas as pd


def _covers(conditions, row):
    return conditions.items() <= dict(enumerate(row)).items()


def _mask(conditions, X):
    mask = np.ones(len(X), dtype=bool)
    for column, value in conditions.items():
        mask &= X[:, column] == value
    return mask


def rule_coverage__shares_added(rule, X):
    return sum(1 / len(X) for row in X.tolist() if _covers(rule[0], row))


def rule_coverage__one_minus_missed(rule, X):
    return 1 - np.mean(~_mask(rule[0], X))


def rule_coverage__chain_of_filters(rule, X):
    frame, share = pd.DataFrame(X), 1.0
    for column, value in rule[0].items():
        passed = frame[column] == value
        if not passed.any():
            return 0.0
        share *= passed.mean()
        frame = frame[passed]
    return share


def rule_accuracy__list_count(rule, X, y):
    labels = [label for row, label in zip(X.tolist(), y.tolist()) if _covers(rule[0], row)]
    return labels.count(rule[1]) / len(labels) if labels else 0


def rule_accuracy__support_over_coverage(rule, X, y):
    mask = _mask(rule[0], X)
    return np.mean(mask & (y == rule[1])) / mask.mean() if mask.any() else 0.0


def rule_accuracy__value_counts(rule, X, y):
    shares = pd.Series(y[_mask(rule[0], X)]).value_counts(normalize=True)
    return shares.to_dict().get(rule[1], 0.0)


def tree_to_rules__bottom_up(tree):
    if not isinstance(tree, dict):
        return [({}, tree)]
    rules = []
    for value, child in tree["branches"].items():
        for conditions, label in tree_to_rules__bottom_up(child):
            rules.append(({**conditions, tree["attribute"]: value}, label))
    return rules


def tree_to_rules__stack_of_lists(tree):
    rules, stack = [], [([], tree)]
    while stack:
        path, node = stack.pop()
        if isinstance(node, dict):
            for value, child in node["branches"].items():
                stack.append((path + [(node["attribute"], value)], child))
        else:
            rules.append([dict(path), node])
    return rules


def tree_to_rules__backtracking_shortest_first(tree):
    path = {}

    def leaves(node):
        if not isinstance(node, dict):
            yield dict(sorted(path.items())), node
            return
        for value, child in node["branches"].items():
            path[node["attribute"]] = value
            yield from leaves(child)
            del path[node["attribute"]]

    return sorted(leaves(tree), key=lambda rule: len(rule[0]))


def rules_predict__next_match(rules, X, default):
    return [
        next((label for tests, label in rules if _covers(tests, row)), default)
        for row in X.tolist()
    ]


def rules_predict__overwrite_backwards(rules, X, default):
    result = pd.Series([default] * len(X), dtype=object)
    for conditions, label in reversed(rules):
        result[_mask(conditions, X)] = label
    return result


def rules_predict__first_true(rules, X, default):
    rules = [*rules, ({}, default)]
    first = np.argmax([_mask(conditions, X) for conditions, _ in rules], axis=0)
    return np.array([label for _, label in rules])[first]
