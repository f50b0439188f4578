"""ID3 in plain Python, following every tie. A mistake is the same with one part replaced."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from mlgrade import OneOf, sealed_mistake

from ._trees import LABEL_ERRORS, TIE, best, need_positions, options


def _groups(keys, items):
    groups = defaultdict(list)
    for key, item in zip(keys, items, strict=True):
        groups[key].append(item)
    return groups


def _entropy(y):
    return sum(size * math.log2(len(y) / size) for size in Counter(y).values()) / len(y)


def _gini(y):
    return 1 - sum(size * size for size in Counter(y).values()) / len(y) ** 2


def _drop(impurity, x, y, weight):
    parts = _groups(x, y).values()
    left = sum(weight(part) * impurity(part) for part in parts) / sum(map(weight, parts))
    return impurity(y) - left


def _score(measure, x, y, weight):
    drop = _drop(_gini if measure == "gini" else _entropy, x, y, weight)
    return drop / (_entropy(x) or 1) if measure == "gain_ratio" else drop


def _majority(y):
    return OneOf(best(Counter(y)))


@dataclass(frozen=True)
class Id3:
    measure: Callable = lambda measure, used: measure
    weight: Callable = len
    choose: Callable = best
    leaf: Callable = _majority
    default: Callable = lambda here, everywhere: _majority(here)
    number: Callable = lambda column, used: column
    stops_when_pure: bool = True
    needs_gain: bool = False
    needs_variation: bool = True
    rescores: bool = True
    absent_values: bool = False
    shares_columns: bool = False
    merges: bool = False

    def __call__(self, X, y, measure):
        columns, labels, spent = X.T.tolist(), y.tolist(), set()

        def grow(rows, used):
            here = [labels[row] for row in rows]
            if self.stops_when_pure and len(set(here)) == 1:
                return self.leaf(here)
            seen = {j: [x[row] for row in rows] for j, x in enumerate(columns) if j not in used}
            name = self.measure(measure, used)
            scores = {
                j: _score(
                    name, *((x, here) if self.rescores else (columns[j], labels)), self.weight
                )
                for j, x in seen.items()
                if j not in spent and (len(set(x)) > 1 or not self.needs_variation)
            }
            if not scores or (self.needs_gain and max(scores.values()) < TIE):
                return self.leaf(here)
            found, ties = [], self.choose(scores)
            if self.shares_columns:
                spent.update(ties := ties[:1])
            for j in ties:
                parts = sorted(_groups(seen[j], rows).items())
                branches = {value: grow(part, {*used, j}) for value, part in parts}
                if self.absent_values:
                    branches = dict.fromkeys(columns[j], _majority(here)) | branches
                below = [options(branch) for branch in branches.values()]
                equal = [a for a in below[0] if all(a in b for b in below)] if self.merges else []
                found += equal
                if not equal or max(map(len, below)) > 1:
                    default, column = self.default(here, labels), self.number(j, used)
                    found.append({"attribute": column, "branches": branches, "default": default})
            return OneOf(found)

        return grow(range(len(labels)), set())


def fit_id3(**case):
    return Id3()(**case)


def _instead(**measures):
    return Id3(measure=lambda measure, used: measures.get(measure, measure))


def _worst(scores):
    return best({column: -score for column, score in scores.items()})


@sealed_mistake("fit_id3", minor=True)
def stops_without_gain(**case):
    """You make a leaf when no column gains anything. Split anyway: with XOR, the first split gains
    nothing and the second decides every row."""
    return Id3(needs_gain=True)(**case)


@sealed_mistake("fit_id3", minor=True)
def constant_candidates(**case):
    """You split on columns that are constant among a node's rows, which gives a node with one
    branch. Only columns that vary there are candidates."""
    return Id3(needs_variation=False)(**case)


@sealed_mistake("fit_id3", minor=True)
def branches_for_absent_values(**case):
    """You make branches for values that none of a node's rows has. The node's default is there for
    those."""
    return Id3(absent_values=True)(**case)


@sealed_mistake("fit_id3", minor=True)
def merges_equal_leaves(**case):
    """You replace a node by a leaf when all its branches predict the same. ID3 never takes a split
    back."""
    return Id3(merges=True)(**case)


@sealed_mistake("fit_id3")
def splits_pure_nodes(**case):
    """You go on splitting rows that share one label. There is nothing left to separate, so they
    make a leaf."""
    return Id3(stops_when_pure=False)(**case)


@sealed_mistake("fit_id3")
def renumbered_columns(**case):
    """You remove a used column before going deeper, which renumbers the others. Every node must
    name a column of the original X."""
    return Id3(number=lambda column, used: column - sum(j < column for j in used))(**case)


@sealed_mistake("fit_id3")
def used_once_per_tree(**case):
    """Once a branch has used a column, you deny it to the other branches too. A column is used up
    only on its own path."""
    return Id3(shares_columns=True)(**case)


@sealed_mistake("fit_id3")
def scores_of_all_rows(**case):
    """You score the columns on the whole training set. Each node must score them again, on its own
    rows."""
    return Id3(rescores=False)(**case)


@sealed_mistake("fit_id3")
def gain_for_gain_ratio(**case):
    """For "gain_ratio" your choices are those of the plain gain, which favours columns with many
    values. Divide each gain by the column's own split information."""
    return _instead(gain_ratio="gain")(**case)


@sealed_mistake("fit_id3")
def gain_for_gini(**case):
    """For "gini" your choices are those of information gain. The two do not always agree."""
    return _instead(gini="gain")(**case)


@sealed_mistake("fit_id3")
def gini_for_gain(**case):
    """For "gain" your choices are those of the Gini reduction. The two do not always agree."""
    return _instead(gain="gini")(**case)


@sealed_mistake("fit_id3")
def always_gain(**case):
    """Your choices are those of information gain, whatever the measure."""
    return _instead(gain_ratio="gain", gini="gain")(**case)


@sealed_mistake("fit_id3")
def gain_below_root(**case):
    """You use the given measure only at the root, and information gain below it. Pass the measure
    on to the branches."""
    return Id3(measure=lambda measure, used: "gain" if used else measure)(**case)


@sealed_mistake("fit_id3")
def unweighted_parts(**case):
    """You combine the parts' impurities without weighting them by size. A column that sets a few
    rows apart then looks far too good."""
    return Id3(weight=lambda part: 1)(**case)


@sealed_mistake("fit_id3")
def lowest_score(**case):
    """You split on the column with the lowest score. All three measures say how much a split helps,
    so higher is better."""
    return Id3(choose=_worst)(**case)


@sealed_mistake("fit_id3")
def highest_remainder(**case):
    """For "gini" you take the column whose parts stay the most mixed. It is the reduction that
    should be high."""
    return Id3(choose=_worst if case["measure"] == "gini" else best)(**case)


@sealed_mistake("fit_id3")
def root_default(**case):
    """Your inner nodes have the default of the root. Each needs the majority of the rows that reach
    it."""
    return Id3(default=lambda here, everywhere: _majority(everywhere))(**case)


@sealed_mistake("fit_id3")
def first_label_in_leaf(**case):
    """A leaf with mixed labels gets the label of its first row. It should get the most common
    one."""
    return Id3(leaf=lambda y: y[0])(**case)


@sealed_mistake("fit_id3")
def values_as_text(X, y, measure):
    """You turn categories or labels into strings. They must keep their kind, or 3 will not find the
    branch "3"."""
    text = X.astype(str), y.astype(str)
    return OneOf(Id3()(*case, measure) for case in [(text[0], y), (X, text[1]), text])


@sealed_mistake("fit_id3", raises=LABEL_ERRORS)
def labels_as_positions(y, right):
    """Your code works only for labels 0, 1, 2 and so on. Labels are names: they may be strings, or
    negative."""
    need_positions(y)
    return right


def _walk(
    tree,
    X,
    missing=lambda node: node["default"],
    column=lambda node: node["attribute"],
    found=lambda branch: True,
    levels=math.inf,
):
    def walk(node, row, depth):
        if not isinstance(node, dict):
            return node
        if depth == levels:
            return OneOf([node["default"], node])
        value, branches = row[column(node)], node["branches"]
        known = value in branches and found(branches[value])
        return walk(branches[value] if known else missing(node), row, depth + 1)

    return [walk(tree, row, 0) for row in X.tolist()]


def tree_predict(tree, X):
    return _walk(tree, X)


@sealed_mistake("tree_predict")
def default_of_root(tree, X):
    """For an unseen value you return the default of the root. The node that lacks the branch knows
    more about the row, so its default decides."""
    return _walk(tree, X, missing=lambda node: tree["default"])


@sealed_mistake("tree_predict")
def unseen_fails(tree, X):
    """Your code fails on a value that has no branch. New data can hold such values, and they get
    the node's default."""
    return _walk(tree, X, missing=lambda node: node["branches"][None])


@sealed_mistake("tree_predict")
def unseen_is_none(tree, X):
    """A value that has no branch gets no label in your code. It should get the node's default."""
    return _walk(tree, X, missing=lambda node: None)


@sealed_mistake("tree_predict")
def first_branch(tree, X):
    """You send a value that has no branch down the first branch. It should stop there, with the
    node's default."""
    return _walk(tree, X, missing=lambda node: next(iter(node["branches"].values())))


@sealed_mistake("tree_predict")
def false_leaf(tree, X):
    """You treat a leaf with the label 0 as a missing branch. Zero is false in a condition, but it
    is a label like any other."""
    return _walk(tree, X, found=bool)


@sealed_mistake("tree_predict")
def lookup_as_text(tree, X):
    """You turn a value into a string before you look it up, so an integer never finds its branch.
    Use it as it is."""
    return _walk(tree, X.astype(str))


@sealed_mistake("tree_predict")
def one_level_only(tree, X):
    """You follow only one branch. It may lead to another decision node, so go on until you reach a
    leaf."""
    return _walk(tree, X, levels=1)


@sealed_mistake("tree_predict")
def column_of_root(tree, X):
    """You look at the root's column at every node. Each node names the column that it asks
    about."""
    return _walk(tree, X, column=lambda node: tree["attribute"])
