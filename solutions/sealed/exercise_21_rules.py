"""Rules as sets of row numbers, and what the usual slips make of them."""

from mlgrade import OneOf, Unordered, sealed_mistake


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


def rule_coverage(rule, X):
    return _coverage(rule[0], X)


@sealed_mistake("rule_coverage")
def any_condition(rule, X):
    """You count a row as covered when any one condition holds. They are joined by AND: all of them
    must."""
    return OneOf([_coverage(rule[0], X, _any), *([] if rule[0] else [0.0])])


@sealed_mistake("rule_coverage")
def one_condition_only(rule, X):
    """Only one of the conditions takes effect in your code. Each must narrow down the rows that the
    others left."""
    return OneOf([len(rows) / len(X) for rows in _meeting(rule[0], X)] or [1.0])


@sealed_mistake("rule_coverage")
def columns_by_position(rule, X):
    """You test the first condition on column 0, the second on column 1, and so on. Each condition's
    key names its column."""
    return _coverage(dict(enumerate(rule[0].values())), X)


@sealed_mistake("rule_coverage")
def empty_rule_covers_nothing(rule, X):
    """A rule without conditions covers no row in your code. Nothing rules a row out, so it covers
    them all."""
    return _coverage(rule[0], X, _none_if_empty)


@sealed_mistake("rule_coverage")
def zero_value_ignored(rule, X):
    """You skip a condition whose value is 0. Zero is false in a test, but it is a category like any
    other."""
    return _coverage({column: value for column, value in rule[0].items() if value}, X)


@sealed_mistake("rule_coverage")
def count_of_rows(rule, X):
    """You return the number of covered rows. Coverage is their fraction of all rows."""
    return len(_all(rule[0], X))


def _share(part, whole):
    return len(part) / len(whole) if whole else 0.0


def _labelled(label, y):
    return {i for i, other in enumerate(y.tolist()) if other == label}


def _accuracy(rule, X, y, covers=_all):
    covered = covers(rule[0], X)
    return _share(covered & _labelled(rule[1], y), covered)


def rule_accuracy(**case):
    return _accuracy(**case)


@sealed_mistake("rule_accuracy")
def divided_by_all_rows(rule, X, right):
    """You divide by the number of all rows. A rule is judged only on the rows that it covers."""
    return right * _coverage(rule[0], X)


@sealed_mistake("rule_accuracy")
def divided_by_class(rule, X, y):
    """You divide by the number of rows with the rule's label, which gives its recall. Divide by the
    rows that it covers."""
    return _share(_all(rule[0], X) & _labelled(rule[1], y), _labelled(rule[1], y))


@sealed_mistake("rule_accuracy")
def conditions_ignored(rule, X, y):
    """You return the share of all rows that have the rule's label. Only the covered rows count."""
    return _accuracy(({}, rule[1]), X, y)


@sealed_mistake("rule_accuracy")
def majority_share(rule, X, y):
    """You return the share of the most common label among the covered rows. The rule's own label
    counts, even if it is a poor one."""
    return max(_accuracy((rule[0], label), X, y) for label in set(y.tolist()))


@sealed_mistake("rule_accuracy")
def any_condition_suffices(**case):
    """You count a row as covered when any one condition holds. They are joined by AND: all of them
    must."""
    return _accuracy(**case, covers=_any)


@sealed_mistake("rule_accuracy")
def nothing_covered_unguarded(rule, X, right):
    """You divide by zero when the rule covers no row. Its accuracy is 0 then."""
    if not _all(rule[0], X):
        raise ZeroDivisionError
    return right


@sealed_mistake("rule_accuracy")
def first_row_is_no_row(rule, X, right):
    """You return 0 when the rule covers only the first row. Its index, 0, is false in a condition,
    so count the covered rows."""
    return 0.0 if _all(rule[0], X) == {0} else right


@sealed_mistake("rule_accuracy")
def empty_rule_scores_zero(**case):
    """A rule without conditions gets 0 in your code. It covers every row, so it is right for all
    that have its label."""
    return _accuracy(**case, covers=_none_if_empty)


def _nodes(tree):
    """Yield every node with the tests above it and its parent, depth first."""
    stack = [([], tree, None)]
    while stack:
        path, node, parent = stack.pop()
        yield path, node, parent
        if isinstance(node, dict):
            branches = reversed(node["branches"].items())
            stack += [([*path, (node["attribute"], v)], child, node) for v, child in branches]


def _rules(tree, conditions=dict):
    leaves = [(path, node) for path, node, _ in _nodes(tree) if not isinstance(node, dict)]
    return Unordered((conditions(path), label) for path, label in leaves)


def tree_to_rules(tree):
    return _rules(tree)


@sealed_mistake("tree_to_rules")
def last_test_only(tree):
    """Your rules keep only the test just above the leaf. A row reaches the leaf only if it passes
    every test on the path."""
    return _rules(tree, lambda path: dict(path[-1:]))


@sealed_mistake("tree_to_rules")
def conditions_left_over(tree):
    """Tests from one branch are still in the conditions of later ones. Give each branch its own
    copy, or remove a test when you leave its node."""
    shared, rules = {}, []
    for path, node, _ in _nodes(tree):
        shared.update(path[-1:])
        if not isinstance(node, dict):
            rules.append((dict(shared), node))
    return Unordered(rules)


@sealed_mistake("tree_to_rules")
def shared_conditions(tree):
    """All your rules have the same conditions. Give each branch its own copy of the dict, and add
    that branch's test to it."""
    final = conditions_left_over(tree).items[-1][0]
    return OneOf([_rules(tree, lambda path: final), _rules(tree, lambda path: {})])


@sealed_mistake("tree_to_rules")
def rules_for_defaults(tree, right):
    """You also make rules from the nodes' defaults. Only leaves make rules."""
    nodes = [(dict(p), node["default"]) for p, node, _ in _nodes(tree) if isinstance(node, dict)]
    return OneOf(Unordered(right.items + extra) for extra in (nodes, nodes[:1]))


@sealed_mistake("tree_to_rules")
def default_leaves_skipped(tree):
    """You leave out the leaves whose label is their node's default. Every leaf makes a rule."""
    return Unordered(
        (dict(path), node)
        for path, node, parent in _nodes(tree)
        if not isinstance(node, dict) and not (parent and node == parent["default"])
    )


@sealed_mistake("tree_to_rules")
def zero_label_skipped(tree, right):
    """You leave out the leaves labelled 0. Zero is false in a condition, but it is a label like any
    other."""
    kept = Unordered(rule for rule in right.items if rule[1])
    return kept if isinstance(tree, dict) else OneOf([kept, right])


@sealed_mistake("tree_to_rules")
def leaf_gives_no_rule(tree, right):
    """A tree that is a single leaf gives no rule in your code. It gives one, without conditions."""
    return right if isinstance(tree, dict) else []


def _predict(rules, X, default, decide=lambda labels: labels[0], covers=_all):
    """`decide` gets the labels of the rules that cover a row, and then the default."""
    covered = [(covers(conditions, X), label) for conditions, label in rules]
    return [decide([*(c for rows, c in covered if i in rows), default]) for i in range(len(X))]


def rules_predict(**case):
    return _predict(**case)


@sealed_mistake("rules_predict")
def last_rule_wins(rules, X, default):
    """Later rules overwrite earlier ones in your code. The first rule that covers a row decides."""
    return _predict(rules[::-1], X, default)


@sealed_mistake("rules_predict")
def most_specific_wins(rules, X, default):
    """You prefer the rule with the most conditions. Here the order of the list alone decides."""
    return _predict(sorted(rules, key=lambda rule: -len(rule[0])), X, default)


@sealed_mistake("rules_predict")
def first_rule_only(rules, X, default):
    """You give the default as soon as the first rule does not cover a row. Try all the rules before
    that."""
    return _predict(rules[:1], X, default)


@sealed_mistake("rules_predict")
def same_conditions(rules, X, default):
    """Of two rules with the same conditions, the later one decides in your code. A dict keeps one
    entry for each key, so leave the rules in their list."""
    merged = {frozenset(rule[0].items()): rule for rule in rules}
    return _predict(merged.values(), X, default)


@sealed_mistake("rules_predict")
def any_condition_triggers(**case):
    """A rule is triggered in your code when any one condition holds. They are joined by AND: all of
    them must."""
    return _predict(**case, covers=_any)


@sealed_mistake("rules_predict")
def default_means_undecided(rules, X, default):
    """When a rule gives a row the same label as the default, you let later rules overwrite it. Keep
    track of the decided rows apart from their labels."""
    return _predict([rule for rule in rules if rule[1] != default], X, default)


@sealed_mistake("rules_predict")
def empty_rule_skipped(**case):
    """A rule without conditions is never triggered in your code. Nothing rules a row out, so it
    covers them all."""
    return _predict(**case, covers=_none_if_empty)


@sealed_mistake("rules_predict")
def false_label(**case):
    """You treat the label 0 as no decision. Zero is false in a condition, but it is a label like
    any other."""

    def decide(labels):
        return OneOf([labels[0] or labels[-1], next(filter(None, labels), labels[-1])])

    return _predict(**case, decide=decide)


@sealed_mistake("rules_predict")
def uncovered_is_none(rules, X):
    """A row that no rule covers gets no label in your code. It should get the default."""
    return _predict(rules, X, None)
