"""Model-written answers that are wrong only in a rare situation."""

import numpy as np
import pandas as pd


def _covers(conditions, row):
    return all(row[column] == value for column, value in conditions.items())


def rule_coverage__reduced_masks(rule, X):
    """Wrong when the rule has no conditions."""
    masks = [X[:, column] == value for column, value in rule[0].items()]
    return np.sum(np.all(masks, axis=0)) / len(X)


def rule_coverage__value_cast(rule, X):
    """Wrong when the rule names a longer string that starts with a value of the data."""
    wanted = np.array(list(rule[0].values()), dtype=X.dtype)
    return np.mean(np.all(X[:, list(rule[0])] == wanted, axis=1))


def rule_accuracy__label_lookup(rule, X, y):
    """Wrong when rows are covered, but none has the rule's label."""
    covered = np.array([_covers(rule[0], row) for row in X])
    return pd.Series(y[covered]).value_counts(normalize=True).loc[rule[1]] if covered.any() else 0.0


def rule_accuracy__sorted_columns(rule, X, y):
    """Wrong when the conditions are not listed in the order of their columns."""
    wanted = list(rule[0].values())
    covered = np.array([row[sorted(rule[0])].tolist() == wanted for row in X])
    return np.mean(y[covered] == rule[1]) if covered.any() else 0.0


def tree_to_rules__root_is_node(tree):
    """Wrong when the tree is a single leaf."""
    rules = []
    for value, child in tree["branches"].items():
        below = tree_to_rules__root_is_node(child) if isinstance(child, dict) else [({}, child)]
        rules += [({tree["attribute"]: value, **rest}, label) for rest, label in below]
    return rules


def tree_to_rules__branch_by_child(tree):
    """Wrong when two branches of one node lead to equal subtrees."""
    if not isinstance(tree, dict):
        return [({}, tree)]
    rules = []
    values, children = list(tree["branches"]), list(tree["branches"].values())
    for child in children:
        value = values[children.index(child)]
        for conditions, label in tree_to_rules__branch_by_child(child):
            rules.append(({tree["attribute"]: value, **conditions}, label))
    return rules


def rules_predict__full_of_default(rules, X, default):
    """Wrong when a label is a longer string than the default."""
    labels = np.full(len(X), default)
    for conditions, label in reversed(rules):
        labels[[_covers(conditions, row) for row in X]] = label
    return labels


def rules_predict__rules_as_dict(rules, X, default):
    """Wrong when two rules have the same conditions and different labels."""
    label_of = {frozenset(c.items()): label for c, label in rules}
    rules = [(dict(c), label) for c, label in label_of.items()]
    return np.array([next((label for c, label in rules if _covers(c, row)), default) for row in X])
