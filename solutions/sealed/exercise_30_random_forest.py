"""The forests' oracles and mistakes. Repeated rows are weights here, unlike in the solution."""

from collections import Counter
from itertools import product

import numpy as np
from sklearn import config_context
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from mlgrade import OneOf, assume

from ._groups import assume_untied


def _leaves(X, y, X_new, rows, features, max_depth, labels, seen=None, **settings):
    """Yield, per tree, the value or the class shares in each new row's leaf, and the tree."""
    kind = DecisionTreeRegressor if labels is None else DecisionTreeClassifier
    for sample, columns, shown in zip(
        rows, features, features if seen is None else seen, strict=True
    ):
        tree = kind(max_depth=max_depth, random_state=0, **settings)
        train, new = (a.astype(np.float32, order="C") for a in (X[:, columns], X_new[:, shown]))
        with config_context(skip_parameter_validation=True, assume_finite=True):
            tree.fit(train, y, np.bincount(sample, minlength=len(y)) * 1.0, check_input=False)
        yield tree.tree_.predict(new), tree


def _winners(shares, labels):
    """Return each row's legal labels. A leaf with tied classes may vote for any of them."""
    answer = []
    for leaves in np.swapaxes(shares, 0, 1):
        winners = set()
        for votes in product(*(labels[leaf > leaf.max() - 1e-9].tolist() for leaf in leaves)):
            tally = Counter(votes)
            winners |= {label for label in tally if tally[label] == max(tally.values())}
        answer.append(sorted(winners))
    return answer


def _choices(winners):
    return [OneOf(labels) if len(labels) > 1 else labels[0] for labels in winners]


def _untied(X, y, X_new, rows, features, max_depth, labels):
    """Return the trees' outputs, or draw again if a `random_state` could change one."""
    targets = y[:, None] * 1.0 if labels is None else (y[:, None] == labels) * 1.0
    outputs = []
    trees = _leaves(X, y, X_new, rows, features, max_depth, labels)
    for (output, tree), sample, columns in zip(trees, rows, features, strict=True):
        assume_untied(tree, X[np.ix_(sample, columns)], targets[sample])
        outputs.append(output)
    return np.array(outputs)


def forest_classify(X, y, X_new, rows, features, max_depth, exposes):
    case, labels = (X, y, X_new, rows, features, max_depth), np.unique(y)
    winners = _winners(_untied(*case, labels), labels)
    if exposes:
        wrong = globals()[exposes](*case, right=winners)
        options = (item.items if isinstance(item, OneOf) else [item] for item in wrong)
        assume(any(set(a).isdisjoint(b) for a, b in zip(winners, options, strict=True)))
    return _choices(winners)


def forest_regress(X, y, X_new, rows, features, max_depth):
    return _untied(X, y, X_new, rows, features, max_depth, None).mean(axis=0)[:, 0]


def _mistake(change=lambda **_: {}, merge=lambda outputs: outputs):
    """Model a forest with some arguments changed, or with its trees merged in another way."""

    def model(X, y, X_new, rows, features, max_depth, right):
        labels = np.unique(y) if isinstance(right, list) else None
        case = {"X": X, "rows": rows, "features": features, "max_depth": max_depth}
        case |= change(**case)
        outputs = [output for output, _ in _leaves(y=y, X_new=X_new, labels=labels, **case)]
        if labels is None:
            return merge(np.array(outputs)).mean(axis=0)[:, 0]
        return _choices(_winners(merge(np.array(outputs)), labels))

    return model


trained_on_all_rows = _mistake(lambda X, rows, **_: {"rows": [np.arange(len(X))] * len(rows)})
repeats_dropped = _mistake(lambda rows, **_: {"rows": [np.unique(sample) for sample in rows]})
trained_on_all_columns = _mistake(
    lambda X, rows, **_: {"features": [np.arange(X.shape[1])] * len(rows)}
)
other_columns_at_prediction = _mistake(
    lambda features, **_: {"seen": np.indices(features.shape)[1]}
)
columns_in_another_order = _mistake(lambda features, **_: {"seen": np.sort(features)})
depth_not_limited = _mistake(lambda **_: {"max_depth": None})
stumps_only = _mistake(lambda **_: {"max_depth": 1})
entropy_criterion = _mistake(lambda **_: {"criterion": "entropy"})
last_tree_only = _mistake(merge=lambda outputs: outputs[-1:])
soft_votes = _mistake(merge=lambda outputs: outputs.mean(axis=0, keepdims=True))
median_of_trees = _mistake(merge=lambda outputs: np.median(outputs, axis=0, keepdims=True))
