"""Brute force in plain Python. A mistake is the same search with one part replaced."""

import math
from collections import Counter, defaultdict
from functools import partial
from itertools import combinations, pairwise

import numpy as np

from mlgrade import OneOf, Unordered, sealed_mistake

from ._trees import TIE, best


def _gini(y):
    return 1 - sum(size * size for size in Counter(y).values()) / len(y) ** 2


def _entropy(y):
    return sum(size * math.log2(len(y) / size) for size in Counter(y).values()) / len(y)


def _equally(part):
    return 1


def _drop(impurity, keys, y, weight=len):
    """Return how much purer the labels get when the rows are grouped by their keys."""
    parts = defaultdict(list)
    for key, label in zip(keys, y, strict=True):
        parts[key].append(label)
    left = sum(weight(part) * impurity(part) for part in parts.values())
    return impurity(y) - left / sum(map(weight, parts.values()))


_gain, _reduction = partial(_drop, _entropy), partial(_drop, _gini)


def _ratio(x, y, weight=len, constant=0):
    return _gain(x, y, weight) / _entropy(x) if len(set(x)) > 1 else constant


def _worst(scores):
    return best({key: -score for key, score in scores.items()})


def _among(part):
    return lambda scores: best(dict(list(scores.items())[part]) or scores)


def _if_gained(otherwise):
    return lambda scores: best(scores) if max(scores.values()) > TIE else otherwise


def _column(X, y, measure, choose=best, weight=len, **changes):
    score = ({"gain": _gain, "gain_ratio": _ratio, "gini": _reduction} | changes)[measure]
    return OneOf(choose({j: score(x, y.tolist(), weight) for j, x in enumerate(X.T.tolist())}))


def best_attribute(**case):
    return _column(**case)


@sealed_mistake("best_attribute")
def lowest_score(**case):
    """You return the column with the lowest score. All three measures say how much a split helps,
    so higher is better."""
    return _column(**case, choose=_worst)


@sealed_mistake("best_attribute")
def highest_remainder(**case):
    """For "gini" you take the column whose parts stay the most mixed. The reduction should be high,
    so the Gini index after the split should be low."""
    return _column(**case, gini=lambda *split: -_reduction(*split))


@sealed_mistake("best_attribute")
def gain_for_gain_ratio(**case):
    """For "gain_ratio" your choices are those of the plain gain, which favours columns with many
    values. Divide each gain by the column's own split information."""
    return _column(**case, gain_ratio=_gain)


@sealed_mistake("best_attribute")
def gain_for_gini(**case):
    """For "gini" your choices are those of information gain. The two do not always agree."""
    return _column(**case, gini=_gain)


@sealed_mistake("best_attribute")
def gini_for_gain(**case):
    """For "gain" your choices are those of the Gini reduction. The two do not always agree."""
    return _column(**case, gain=_reduction)


@sealed_mistake("best_attribute")
def always_gain(**case):
    """Your choices are those of information gain, whatever the measure."""
    return _column(**case, gain_ratio=_gain, gini=_gain)


@sealed_mistake("best_attribute")
def unweighted_parts(**case):
    """You combine the parts' impurities without weighting them by size. A column that sets a few
    rows apart then looks far too good."""
    return _column(**case, weight=_equally)


@sealed_mistake("best_attribute", minor=True)
def above_average_gain(X, y, measure):
    """For "gain_ratio" you consider only columns with at least the average gain, as C4.5 does. Here
    every column competes."""
    bar = sum(_gain(x, y.tolist()) for x in X.T.tolist()) / X.shape[1] - TIE
    return _column(X, y, measure, gain_ratio=lambda *s: _ratio(*s) if _gain(*s) >= bar else -1)


@sealed_mistake("best_attribute")
def constant_column_wins(**case):
    """For "gain_ratio" a constant column wins in your code. Its split information is 0, and it must
    score 0, not nan or infinity."""
    return _column(**case, gain_ratio=partial(_ratio, constant=2))


@sealed_mistake("best_attribute")
def skips_last_column(**case):
    """You never choose the last column. The labels are not part of X, so every column competes."""
    return _column(**case, choose=_among(slice(-1)))


@sealed_mistake("best_attribute")
def needs_some_gain(**case):
    """When every column scores 0, you return a starting value that is no column. One of them must
    win even then."""
    return _column(**case, choose=_if_gained([None, -1]))


@sealed_mistake("best_attribute")
def score_returned(**case):
    """You return the highest score. Return the index of the column that has it."""
    return _column(**case, choose=lambda scores: [max(scores.values())])


@sealed_mistake("best_attribute", minor=True)
def rounded_scores(**case):
    """You round the scores, or ignore small differences between them. The best column may win by
    very little."""
    return _column(**case, choose=partial(best, unit=1e5))


def _cut(x, y, choose=best, order=np.unique, impurity=_gini, weight=len, stored=float):
    cuts = [stored((a + b) / 2) for a, b in pairwise(order(x))]
    x, y = x.tolist(), y.tolist()
    return OneOf(choose({t: _drop(impurity, [v <= t for v in x], y, weight) for t in cuts}))


def best_split_point(**case):
    return _cut(**case)


@sealed_mistake("best_split_point", minor=True)
def value_not_midpoint(x, right):
    """You return a value from the data. Take the midpoint of two neighbouring values, so that a new
    row between them goes to the nearer side."""
    return OneOf(value for t in right.items for value in (x[x <= t].max(), x[x > t].min()))


@sealed_mistake("best_split_point", minor=True)
def between_equal_values(**case):
    """You also try to cut between equal values, where no threshold can part the rows. Take the
    midpoints of the distinct values."""
    return _cut(**case, choose=lambda gains: best(gains)[:1], order=sorted)


@sealed_mistake("best_split_point")
def truncated_midpoint(x, y, right):
    """With integers you lose the fraction of the midpoint. The midpoint of 1 and 2 is 1.5."""
    late = [whole(t) for t in right.items for whole in (math.floor, math.trunc)]
    rounded = OneOf([*late, _cut(x, y, stored=math.trunc)])
    return rounded if x.dtype.kind == "i" else right


@sealed_mistake("best_split_point")
def unsorted_neighbours(**case):
    """You take midpoints of values that are neighbours in the given order. Sort the values first,
    or some gaps are never tried."""
    return _cut(**case, order=list)


@sealed_mistake("best_split_point")
def labels_not_sorted(x, y):
    """You sort x but not y, so the labels no longer belong to their values."""
    return _cut(x[x.argsort()], y)


@sealed_mistake("best_split_point")
def repeats_dropped(x, y):
    """You keep one row for each distinct value. The distinct values give the midpoints, but all
    rows count in the Gini index."""
    first = [x.tolist().index(value) for value in sorted(set(x.tolist()))]
    return _cut(x[first], y[first])


@sealed_mistake("best_split_point")
def unweighted_sides(**case):
    """You combine the two sides without weighting them by size. Cutting off one row then looks
    good, since a single row is always pure."""
    return _cut(**case, weight=_equally)


@sealed_mistake("best_split_point")
def highest_gini(**case):
    """You keep the split with the highest weighted Gini. It measures how mixed the sides still are,
    so lower is better."""
    return _cut(**case, choose=_worst)


@sealed_mistake("best_split_point")
def entropy_for_gini(**case):
    """Your splits are those of the entropy. It does not always agree with the Gini index."""
    return _cut(**case, impurity=_entropy)


@sealed_mistake("best_split_point")
def skips_first_midpoint(**case):
    """You never choose the lowest midpoint. A side may be as small as one row."""
    return _cut(**case, choose=_among(slice(1, None)))


@sealed_mistake("best_split_point")
def skips_last_midpoint(**case):
    """You never choose the highest midpoint. A side may be as small as one row."""
    return _cut(**case, choose=_among(slice(-1)))


@sealed_mistake("best_split_point")
def needs_improvement(**case):
    """You return nothing when no split lowers the Gini index. One of the midpoints must win even
    then."""
    return _cut(**case, choose=_if_gained([None]))


def _subsets(values, largest=10):
    sizes = range(1, min(largest, len(values) // 2) + 1)
    return [frozenset(side) for size in sizes for side in combinations(values, size)]


def _prefixes(values):
    return [frozenset(values[:size]) for size in range(1, len(values))]


def _group(attribute, y, choose=best, sides=_subsets, impurity=_gini, weight=len):
    x, y = attribute.tolist(), y.tolist()
    values = sorted(set(x))
    gains = {side: _drop(impurity, [v in side for v in x], y, weight) for side in sides(values)}
    found = [s for side in choose(gains) for s in (side, frozenset(values) - side)]
    return OneOf(Unordered(sorted(side)) for side in dict.fromkeys(found))


def best_subset(**case):
    return _group(**case)


@sealed_mistake("best_subset")
def single_values_only(**case):
    """You try only one value against all the others. Both sides may hold several values."""
    return _group(**case, sides=partial(_subsets, largest=1))


@sealed_mistake("best_subset")
def halves_left_out(**case):
    """You never try sides with exactly half of the values. Check where your range of sizes ends."""
    return _group(**case, sides=lambda values: _subsets(values, (len(values) - 1) // 2 or 1))


@sealed_mistake("best_subset")
def prefixes_only(**case):
    """You cut the sorted values in two, as if they were numbers. Categories have no order, so any
    group of them may form a side."""
    return _group(**case, sides=_prefixes)


@sealed_mistake("best_subset")
def unweighted_groups(**case):
    """You combine the two sides without weighting them by size. A small pure side then looks far
    too good."""
    return _group(**case, weight=_equally)


@sealed_mistake("best_subset")
def entropy_of_groups(**case):
    """Your splits are those of the entropy. It does not always agree with the Gini index."""
    return _group(**case, impurity=_entropy)


@sealed_mistake("best_subset")
def ordered_by_one_class(attribute, y):
    """You order the values by their share of one class and cut that list. This shortcut finds the
    best split only for two classes."""

    def sides(label, values):
        return _prefixes(sorted(values, key=lambda value: (y[attribute == value] == label).mean()))

    return OneOf(_group(attribute, y, sides=partial(sides, c)) for c in sorted(set(y.tolist())))


@sealed_mistake("best_subset")
def worst_subset(**case):
    """You keep the split with the highest weighted Gini. It measures how mixed the sides still are,
    so lower is better."""
    return _group(**case, choose=_worst)


@sealed_mistake("best_subset")
def no_split(**case):
    """When no split lowers the Gini index, you return no real split. Even then each side needs at
    least one value."""
    sides = _group(**case, choose=_if_gained([frozenset()]))
    return sides if sides.items[0].items else OneOf([None, sides])
