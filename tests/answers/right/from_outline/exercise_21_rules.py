"""Model-written right answers, written from the curriculum alone."""

from collections import deque

import numpy as np
import pandas as pd


def _holds(conditions, row):
    return all(row[column] == value for column, value in conditions.items())


def _covered(conditions, X):
    table = pd.DataFrame(X)
    for column, value in conditions.items():
        table = table[table[column] == value]
    return table.index


def _row_numbers(conditions, X):
    matches = [{i for i, v in enumerate(X[:, j]) if v == value} for j, value in conditions.items()]
    return set(range(len(X))).intersection(*matches)


def rule_coverage__plain_loop(rule, X):
    if not rule[0]:
        return 1
    return sum(_holds(rule[0], row) for row in X.tolist()) / len(X)


def rule_coverage__pandas_filter(rule, X):
    return _covered(rule[0], X).size / X.shape[0]


def rule_coverage__sets_zero_dim(rule, X):
    return np.array(len(_row_numbers(rule[0], X)) / len(X))


def rule_accuracy__plain_loop(rule, X, y):
    conditions, label = rule
    labels = [target for row, target in zip(X, y) if _holds(conditions, row)]
    return labels.count(label) / len(labels) if labels else 0


def rule_accuracy__value_counts(rule, X, y):
    shares = pd.Series(y).loc[_covered(rule[0], X)].value_counts(normalize=True)
    return shares.to_dict().get(rule[1], 0.0)


def rule_accuracy__nan_to_num_warning(rule, X, y):
    return np.nan_to_num(np.mean([y[i] == rule[1] for i in _row_numbers(rule[0], X)]))


def tree_to_rules__generator_reversed(tree):
    def leaves(node, path):
        if isinstance(node, dict):
            for value, child in reversed(node["branches"].items()):
                yield from leaves(child, path + [(node["attribute"], value)])
        else:
            yield dict(path), node

    return list(leaves(tree, []))


def tree_to_rules__breadth_first_lists(tree):
    found, queue = [], deque([({}, tree)])
    while queue:
        conditions, node = queue.popleft()
        if isinstance(node, dict):
            for value, child in node["branches"].items():
                queue.append((conditions | {node["attribute"]: value}, child))
        else:
            found.append([conditions, node])
    return found


def tree_to_rules__bottom_up_tuple(tree):
    if not isinstance(tree, dict):
        return (({}, tree),)
    return tuple(
        ({**conditions, tree["attribute"]: value}, label)
        for value, child in tree["branches"].items()
        for conditions, label in tree_to_rules__bottom_up_tuple(child)
    )


def rules_predict__next_generator(rules, X, default):
    return [next((label for tests, label in rules if _holds(tests, row)), default) for row in X]


def rules_predict__overwrite_backwards(rules, X, default):
    result = np.full(len(X), default, dtype=object)
    for conditions, label in reversed(rules):
        result[sorted(_row_numbers(conditions, X))] = label
    return result


def rules_predict__pandas_series(rules, X, default):
    decided = {}
    for conditions, label in rules:
        for i in _covered(conditions, X):
            decided.setdefault(i, label)
    print(len(X) - len(decided), "rows fall to the default")
    return pd.Series([decided.get(i, default) for i in range(len(X))])
