"""ID3 in plain Python, following every tie. A mistake is the same with one part replaced."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from mlgrade import OneOf, assume

from ._trees import TIE, best, need_positions, options, overlap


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
    choose: Callable = lambda scores, measure: best(scores)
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
            found, ties = [], self.choose(scores, measure)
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


def fit_id3(X, y, measure, trap):
    legal = Id3()(X, y, measure)
    assume(not (trap and overlap(legal, globals()[trap](X, y, measure))))
    return legal


def _instead(**measures):
    return Id3(measure=lambda measure, used: measures.get(measure, measure))


def _worst(scores):
    return best({column: -score for column, score in scores.items()})


stops_without_gain = Id3(needs_gain=True)
constant_candidates = Id3(needs_variation=False)
splits_pure_nodes = Id3(stops_when_pure=False)
renumbered_columns = Id3(number=lambda column, used: column - sum(j < column for j in used))
used_once_per_tree = Id3(shares_columns=True)
branches_for_absent_values = Id3(absent_values=True)
scores_of_all_rows = Id3(rescores=False)
gain_for_gain_ratio = _instead(gain_ratio="gain")
gain_for_gini = _instead(gini="gain")
gini_for_gain = _instead(gain="gini")
gain_ratio_for_gain = _instead(gain="gain_ratio")
always_gain = _instead(gain_ratio="gain", gini="gain")
gain_at_root = Id3(measure=lambda measure, used: measure if used else "gain")  # only a trap
gain_below_root = Id3(measure=lambda measure, used: "gain" if used else measure)
unweighted_parts = Id3(weight=lambda part: 1)
lowest_score = Id3(choose=lambda scores, measure: _worst(scores))
highest_remainder = Id3(
    choose=lambda scores, measure: (_worst if measure == "gini" else best)(scores)
)
columns_in_order = Id3(choose=lambda scores, measure: [min(scores)])
root_default = Id3(default=lambda here, everywhere: _majority(everywhere))
first_label_in_leaf = Id3(leaf=lambda y: y[0])
first_label = Id3(leaf=lambda y: y[0], default=lambda here, _: here[0])
smallest_label = Id3(leaf=min, default=lambda here, _: min(here))
merges_equal_leaves = Id3(merges=True)


def values_as_text(X, y, measure):
    text = X.astype(str), y.astype(str)
    return OneOf(Id3()(*case, measure) for case in [(text[0], y), (X, text[1]), text])


def labels_as_positions(y, right):
    need_positions(y)
    return right


def _walker(
    missing=lambda node, root: node["default"],
    column=lambda node, depth: node["attribute"],
    found=lambda branch: True,
    levels=math.inf,
):
    def predict(tree, X):
        def walk(node, row, depth):
            if not isinstance(node, dict):
                return node
            if depth == levels:
                return OneOf([node["default"], node])
            value, branches = row[column(node, depth)], node["branches"]
            known = value in branches and found(branches[value])
            return walk(branches[value] if known else missing(node, tree), row, depth + 1)

        return [walk(tree, row, 0) for row in X.tolist()]

    return predict


def lookup_as_text(tree, X):
    return _walker()(tree, X.astype(str))


def tree_predict(tree, X, trap):
    labels = _walker()(tree, X)
    if trap:
        assume(len(set(labels)) > 1 and not all(map(overlap, labels, globals()[trap](tree, X))))
        if isinstance(labels[0], str):  # an array as wide as the first label must be too narrow
            assume(len(labels[0]) < 10 < max(map(len, labels)))
    return labels


default_of_root = _walker(missing=lambda node, root: root["default"])
unseen_fails = _walker(missing=lambda node, root: node["branches"][None])
unseen_is_none = _walker(missing=lambda node, root: None)
first_branch = _walker(missing=lambda node, root: next(iter(node["branches"].values())))
false_leaf = _walker(found=bool)
one_level_only = _walker(levels=1)
column_by_depth = _walker(column=lambda node, depth: depth)
