"""The forests' oracles and mistakes. Repeated rows are weights here, unlike in the solution."""

from collections import Counter
from itertools import product

import numpy as np
from sklearn import config_context
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from mlgrade import OneOf, sealed_mistake

from ._labs import remembered
from ._lattice import assume_untied


@remembered
@config_context(skip_parameter_validation=True, assume_finite=True)
def fitted(X, targets, weights, max_depth, entropy):
    """With a 0/1 column of targets for each class, the squared error is the Gini impurity."""
    X = X.astype(np.float32, order="C")
    if entropy:
        tree = DecisionTreeClassifier(criterion="entropy", max_depth=max_depth, random_state=0)
        return tree.fit(X, targets.argmax(axis=1), weights, check_input=False)
    tree = DecisionTreeRegressor(max_depth=max_depth, random_state=0)
    return tree.fit(X, targets, weights, check_input=False)


def outputs(X, targets, X_new, rows, features, max_depth, seen=None, entropy=False, careful=False):
    """Yield, per tree, the mean targets in the leaf of each new row."""
    seen = features if seen is None else seen
    for sample, columns, shown in zip(rows, features, seen, strict=True):
        weights = np.bincount(sample, minlength=len(X)) * 1.0
        tree = fitted(X[:, columns], targets, weights, max_depth, entropy)
        if careful:
            assume_untied(tree, X[np.ix_(sample, columns)], targets[sample])
        yield tree.tree_.predict(X_new[:, shown].astype(np.float32)).reshape(len(X_new), -1)


def winners(leaves, labels):
    """Return one row's legal labels. A leaf with tied classes may vote for any of them."""
    found = set()
    for votes in product(*(labels[leaf > leaf.max() - 1e-9].tolist() for leaf in leaves)):
        tally = Counter(votes)
        found |= {label for label in tally if tally[label] == max(tally.values())}
    return OneOf(sorted(found)) if len(found) > 1 else found.pop()


def vote(y, merge=np.asarray, **forest):
    labels = np.unique(y)
    shares = merge([*outputs(targets=1.0 * (y[:, None] == labels), **forest)])
    return [winners(leaves, labels) for leaves in shares.swapaxes(0, 1)]


def average(y, merge=np.asarray, **forest):
    return merge([*outputs(targets=1.0 * y[:, None], **forest)]).mean(axis=0)[:, 0]


def forest_classify(**case):
    return vote(**case, careful=True)


def forest_regress(**case):
    return average(**case, careful=True)


def changed(right, case, **changes):
    """Return the answer of the same kind of forest, with something changed."""
    return (vote if isinstance(right, list) else average)(**case | changes)


@sealed_mistake("forest_classify", "forest_regress")
def trained_on_all_rows(right, **case):
    """Every tree learns from all the rows. Each should learn from its own sample, or the trees
    are too alike for their errors to cancel."""
    return changed(right, case, rows=[np.arange(len(case["X"]))] * len(case["rows"]))


@sealed_mistake("forest_classify", "forest_regress")
def repeats_dropped(right, **case):
    """You use each sampled row only once. A row that was drawn several times must count that
    often, both in the splits and in the leaves."""
    return changed(right, case, rows=[np.unique(sample) for sample in case["rows"]])


@sealed_mistake("forest_classify", "forest_regress")
def trained_on_all_columns(right, **case):
    """Every tree sees all the columns. Each should see only its own, so that one strong feature
    cannot lead in all of them."""
    return changed(right, case, features=[np.arange(case["X"].shape[1])] * len(case["rows"]))


@sealed_mistake("forest_classify", "forest_regress")
def columns_in_another_order(right, **case):
    """A tree gets its columns in one order for training and in another for predicting. It knows
    them by position only."""
    return changed(right, case, seen=np.sort(case["features"]))


@sealed_mistake("forest_classify", "forest_regress")
def columns_sorted_for_training(right, **case):
    """A tree is trained on its columns in ascending order, but predicts from them in the given
    order. It knows them by position only."""
    return changed(right, case, features=np.sort(case["features"]), seen=case["features"])


@sealed_mistake("forest_classify", "forest_regress")
def depth_not_limited(right, **case):
    """Your trees grow without a limit: they are never given max_depth."""
    return changed(right, case, max_depth=None)


@sealed_mistake("forest_classify", "forest_regress")
def last_tree_only(right, **case):
    """Your answer is that of the last tree alone. All trees have a say, so each needs a model of
    its own, or must predict before the next is fitted."""
    return changed(right, case, merge=lambda trees: np.array(trees[-1:]))


@sealed_mistake("forest_classify")
def soft_votes(**case):
    """You average the trees' probabilities, as scikit-learn's forest does. Here each tree casts
    one vote, however sure it is."""
    return vote(**case, merge=lambda trees: np.mean(trees, axis=0, keepdims=True))


@sealed_mistake("forest_classify")
def entropy_criterion(**case):
    """Your trees split by entropy. A default tree uses the Gini impurity, and the two can prefer
    different splits."""
    return vote(**case, entropy=True)


@sealed_mistake("forest_classify")
def pure_samples_skipped(right, **case):
    """You leave out a tree whose sample holds a single class. It has a vote like any other."""
    mixed = np.array([len(set(labels)) > 1 for labels in case["y"][case["rows"]]])
    return vote(**case, merge=lambda trees: np.array(trees)[mixed]) if mixed.any() else right


@sealed_mistake("forest_regress")
def median_of_trees(**case):
    """You take the median of the trees' predictions. A forest takes their mean."""
    return average(**case, merge=lambda trees: np.median(trees, axis=0, keepdims=True))
