"""Model-written wrong answers, written from the curriculum alone."""

import numpy as np


def _holds(conditions, row):
    return all(row[column] == value for column, value in conditions.items())


def _covered(conditions, X):
    return np.array([_holds(conditions, row) for row in X])


def _paths(node, conditions):
    if not isinstance(node, dict):
        return [(conditions, node)]
    rules = []
    for value, child in node["branches"].items():
        rules += _paths(child, {**conditions, node["attribute"]: value})
    return rules


def rule_coverage__values_cast_to_x_dtype(rule, X):
    """Casts the wanted values to X's dtype; a longer, absent string is cut and then matches."""
    conditions, _ = rule
    wanted = np.array(list(conditions.values()), dtype=X.dtype)
    return float(np.mean(np.all(X[:, list(conditions)] == wanted, axis=1)))


def rule_coverage__columns_sorted_values_not(rule, X):
    """Sorts the columns but not their values; wrong when conditions are not in column order."""
    conditions, _ = rule
    return float(np.mean(_covered(dict(zip(sorted(conditions), conditions.values())), X)))


def rule_accuracy__any_of_indices(rule, X, y):
    """Calls any() on the covered indices; gives 0 when only row 0 is covered."""
    conditions, label = rule
    rows = np.flatnonzero(_covered(conditions, X))
    return float(np.mean(y[rows] == label)) if rows.any() else 0.0


def rule_accuracy__label_found_by_searchsorted(rule, X, y):
    """Finds the label by searchsorted, so one absent from y takes its neighbour's share."""
    conditions, label = rule
    classes, codes = np.unique(y, return_inverse=True)
    rows = _covered(conditions, X)
    return float(np.mean(codes[rows] == np.searchsorted(classes, label))) if rows.any() else 0.0


def tree_to_rules__empty_conditions_dropped(tree):
    """Drops rules without conditions, so a tree that is one leaf gives no rule."""
    return [(conditions, label) for conditions, label in _paths(tree, {}) if conditions]


def tree_to_rules__agreeing_leaves_merged(tree):
    """Gives one rule for a node whose leaves all have the same label, instead of one per leaf."""
    rules, stack = [], [(tree, {})]
    while stack:
        node, conditions = stack.pop()
        labels = {label for _, label in _paths(node, {})}
        if len(labels) == 1:
            rules.append((conditions, labels.pop()))
            continue
        for value, child in node["branches"].items():
            stack.append((child, {**conditions, node["attribute"]: value}))
    return rules


def rules_predict__default_marks_undecided(rules, X, default):
    """Marks undecided rows with the default; a later rule overrides one that gave that label."""
    result = [default] * len(X)
    for conditions, label in rules:
        for i, row in enumerate(X):
            if result[i] == default and _holds(conditions, row):
                result[i] = label
    return result


def rules_predict__rules_put_in_dict(rules, X, default):
    """Stores rules by their conditions; of two with the same conditions the later label wins."""
    table = {frozenset(conditions.items()): label for conditions, label in rules}
    return [
        next((label for key, label in table.items() if _holds(dict(key), row)), default)
        for row in X
    ]
