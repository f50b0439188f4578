"""Rules as sets of row numbers, and what the usual slips make of them."""

import math
from collections import Counter
from statistics import fmean

from mlgrade import OneOf, Unordered, assume

from ._trees import best, overlap


def _meeting(conditions, X):
    """Return, for each condition, the rows that meet it."""
    rows = list(enumerate(X.tolist()))
    return [{i for i, row in rows if row[j] == value} for j, value in conditions.items()]


def _all(conditions, X):
    return set(range(len(X))).intersection(*_meeting(conditions, X))


def _any(conditions, X):
    return set().union(*_meeting(conditions, X)) if conditions else _all(conditions, X)


def _none_if_empty(conditions, X):
    return _all(conditions, X) if conditions else set()


def _coverage(conditions, X, covered=_all):
    return len(covered(conditions, X)) / len(X)


def rule_coverage(rule, X, trap):
    right = _coverage(rule[0], X)
    assume(not (trap and overlap(right, globals()[trap](rule, X))))
    return right


def any_condition(rule, X):
    return OneOf([_coverage(rule[0], X, _any), *([] if rule[0] else [0.0])])


def one_condition_only(rule, X):
    return OneOf([len(rows) / len(X) for rows in _meeting(rule[0], X)] or [1.0])


def columns_by_position(rule, X):
    return _coverage(dict(enumerate(rule[0].values())), X)


def empty_rule_covers_nothing(rule, X):
    return _coverage(rule[0], X, _none_if_empty)


def zero_value_ignored(rule, X):
    return _coverage({column: value for column, value in rule[0].items() if value}, X)


def count_of_rows(rule, X):
    return len(_all(rule[0], X))


def product_of_shares(rule, X):
    return math.prod(len(rows) for rows in _meeting(rule[0], X)) / len(X) ** len(rule[0])


def share_of_conditions(rule, X):
    return fmean(one_condition_only(rule, X).items)


def _share(part, whole):
    return len(part) / len(whole) if whole else 0.0


def _accuracy(score=lambda covered, own, rows: _share(covered & own, covered), covers=_all):
    def accuracy(rule, X, y):
        own = {i for i, label in enumerate(y.tolist()) if label == rule[1]}
        return score(covers(rule[0], X), own, set(range(len(y))))

    return accuracy


def rule_accuracy(rule, X, y, trap):
    right = _accuracy()(rule, X, y)
    assume(not (trap and overlap(right, globals()[trap](rule, X, y))))
    return right


def majority_share(rule, X, y):
    return max(_accuracy()((rule[0], label), X, y) for label in set(y.tolist()))


divided_by_all_rows = _accuracy(lambda covered, own, rows: _share(covered & own, rows))
divided_by_class = _accuracy(lambda covered, own, rows: _share(covered & own, own))
conditions_ignored = _accuracy(lambda covered, own, rows: _share(own, rows))
uncovered_rows_count = _accuracy(lambda covered, own, rows: _share(rows - (covered ^ own), rows))
any_condition_suffices = _accuracy(covers=_any)
nothing_covered_unguarded = _accuracy(lambda covered, own, _: len(covered & own) / len(covered))
nothing_covered_perfect = _accuracy(lambda covered, own, _: 1 - _share(covered - own, covered))
empty_rule_scores_zero = _accuracy(covers=_none_if_empty)


def _nodes(tree):
    """Yield every node with the tests above it and its parent, depth first."""
    stack = [([], tree, None)]
    while stack:
        path, node, parent = stack.pop()
        yield path, node, parent
        if isinstance(node, dict):
            branches = reversed(node["branches"].items())
            stack += [([*path, (node["attribute"], v)], child, node) for v, child in branches]


def _paths(tree):
    return [(path, node) for path, node, _ in _nodes(tree) if not isinstance(node, dict)]


def _rules(conditions=dict):
    return lambda tree: Unordered((conditions(path), label) for path, label in _paths(tree))


tree_to_rules = _rules()
last_test_only = _rules(lambda path: dict(path[-1:]))
first_test_only = _rules(lambda path: dict(path[:1]))
conditions_as_pairs = _rules(Unordered)


def conditions_left_over(tree):
    shared, rules = {}, []
    for path, node, _ in _nodes(tree):
        shared.update(path[-1:])
        if not isinstance(node, dict):
            rules.append((dict(shared), node))
    return Unordered(rules)


def shared_conditions(tree):
    final = conditions_left_over(tree).items[-1][0]
    return OneOf(_rules(lambda path, end=end: end)(tree) for end in (final, {}))


def rules_for_defaults(tree, right):
    nodes = [(dict(p), node["default"]) for p, node, _ in _nodes(tree) if isinstance(node, dict)]
    return OneOf(Unordered(right.items + extra) for extra in (nodes, nodes[:1]))


def one_rule_per_label(right):
    orders = right.items, right.items[::-1]
    return OneOf(Unordered({rule[1]: rule for rule in rules}.values()) for rules in orders)


def default_leaves_skipped(tree):
    return Unordered(
        (dict(path), node)
        for path, node, parent in _nodes(tree)
        if not isinstance(node, dict) and not (parent and node == parent["default"])
    )


def zero_label_skipped(tree, right):
    kept = Unordered(rule for rule in right.items if rule[1])
    return kept if isinstance(tree, dict) else OneOf([kept, right])


def leaf_gives_no_rule(tree, right):
    return right if isinstance(tree, dict) else []


def leaf_fails(tree, right):
    if not isinstance(tree, dict):
        raise LookupError
    return right


def label_first(right):
    return Unordered(rule[::-1] for rule in right.items)


def _predictor(decide=lambda labels, default: [*labels, default][0], covers=_all, order=list):
    def predict(rules, X, default):
        covered = [(covers(conditions, X), label) for conditions, label in order(rules)]
        triggered = [[label for rows, label in covered if i in rows] for i in range(len(X))]
        return [decide(labels, default) for labels in triggered]

    return predict


def rules_predict(rules, X, default, trap):
    labels = _predictor()(rules, X, default)
    assume(not (trap and all(map(overlap, labels, globals()[trap](rules, X, default)))))
    if rules and isinstance(default, str):  # an array as wide as the first label is too narrow
        assume(len(labels[0]) < 10 < max(map(len, labels)))
    return labels


def uncovered_dropped(rules, X, default):
    return [label for label in uncovered_is_none(rules, X, default) if label is not None]


last_rule_wins = _predictor(order=reversed)
most_specific_wins = _predictor(order=lambda rules: sorted(rules, key=lambda rule: -len(rule[0])))
rules_vote = _predictor(lambda labels, default: OneOf(best(Counter(labels or [default]))))
first_rule_only = _predictor(order=lambda rules: rules[:1])
any_condition_triggers = _predictor(covers=_any)
default_means_undecided = _predictor(
    lambda labels, default: next((label for label in labels if label != default), default)
)
empty_rule_skipped = _predictor(covers=_none_if_empty)
false_label = _predictor(
    lambda labels, default: OneOf(
        [[*labels, default][0] or default, next(filter(None, labels), default)]
    )
)
uncovered_is_none = _predictor(lambda labels, default: [*labels, None][0])
