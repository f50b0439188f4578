"""Brute force in plain Python. A mistake is the same search with one part replaced."""

import math
from collections import Counter, defaultdict
from itertools import combinations, pairwise

from mlgrade import OneOf, Unordered, assume

from ._trees import TIE, best, overlap


def _gini(y):
    return 1 - sum(size * size for size in Counter(y).values()) / len(y) ** 2


def _entropy(y):
    return sum(size * math.log2(len(y) / size) for size in Counter(y).values()) / len(y)


def _errors(y):
    return 1 - max(Counter(y).values()) / len(y)


def _left(keys, y, impurity=_gini, weight=len):
    """Return the mean impurity of the groups of rows with equal keys."""
    parts = defaultdict(list)
    for key, label in zip(keys, y, strict=True):
        parts[key].append(label)
    total = sum(map(weight, parts.values()))
    return sum(weight(part) * impurity(part) for part in parts.values()) / total


def _equally(part):
    return 1


def _gain(x, y, weight=len):
    return _entropy(y) - _left(x, y, _entropy, weight)


def _reduction(x, y, weight=len):
    return _gini(y) - _left(x, y, _gini, weight)


def _ratio(x, y, gain=_gain, cost=_entropy, constant=0):
    return gain(x, y) / cost(x) if len(set(x)) > 1 else constant


def _ranking(choose=best, **changes):
    measures = {"gain": _gain, "gain_ratio": _ratio, "gini": _reduction, **changes}

    def search(X, y, measure):
        scores = {j: measures[measure](x, y.tolist()) for j, x in enumerate(X.T.tolist())}
        return OneOf(choose(scores))

    return search


def _trapped(search, trap, *case):
    legal = search(*case)
    found = [globals()[name](*case) for name in trap.split()]
    assume(not any(overlap(a, b) for a, b in pairwise([legal, *found])))
    return legal


def _worst(scores):
    return best({key: -score for key, score in scores.items()})


def _among(part):
    return lambda scores: best(dict(list(scores.items())[part]) or scores)


def _if_gained(otherwise):
    return lambda scores: best(scores) if max(scores.values()) > TIE else otherwise


def best_attribute(X, y, measure, trap):
    return _trapped(_ranking(), trap, X, y, measure)


def above_average_gain(X, y, measure):
    if measure != "gain_ratio":
        return _ranking()(X, y, measure)
    gains = [_gain(x, y.tolist()) for x in X.T.tolist()]
    bar = sum(gains) / len(gains) - TIE
    return _ranking(lambda scores: best({j: scores[j] for j in scores if gains[j] >= bar}))(
        X, y, measure
    )


def divided_by_values(X, y, measure):
    costs = (lambda x: len(set(x)), lambda x: math.log2(len(set(x))))
    return OneOf(
        _ranking(gain_ratio=lambda x, y, cost=cost: _ratio(x, y, cost=cost))(X, y, measure)
        for cost in costs
    )


lowest_score = _ranking(_worst)
highest_remainder = _ranking(gini=_left)
gain_for_gain_ratio = _ranking(gain_ratio=_gain)
gain_for_gini = _ranking(gini=_gain)
gini_for_gain = _ranking(gain=_reduction)
gain_ratio_for_gain = _ranking(gain=_ratio)
gain_ratio_for_gini = _ranking(gini=_ratio)
always_gain = _ranking(gain_ratio=_gain, gini=_gain)
unweighted_parts = _ranking(
    gain=lambda x, y: _gain(x, y, _equally),
    gain_ratio=lambda x, y: _ratio(x, y, lambda x, y: _gain(x, y, _equally)),
    gini=lambda x, y: _reduction(x, y, _equally),
)
gini_in_ratio = _ranking(gain_ratio=lambda x, y: _ratio(x, y, _reduction))
remainder_in_ratio = _ranking(
    gain_ratio=lambda x, y: _entropy(y) - _ratio(x, y, lambda x, y: _left(x, y, _entropy))
)
constant_column_wins = _ranking(gain_ratio=lambda x, y: _ratio(x, y, constant=2))
skips_first_column = _ranking(_among(slice(1, None)))
skips_last_column = _ranking(_among(slice(-1)))
needs_some_gain = _ranking(_if_gained([None, -1]))
score_returned = _ranking(lambda scores: [max(scores.values())])
rounded_scores = _ranking(lambda scores: best(scores, unit=1e5))


def _midpoints(values):
    return [(a + b) / 2 for a, b in pairwise(values)]


def _cutting(choose=best, cuts=lambda x: _midpoints(sorted(set(x))), impurity=_gini, weight=len):
    def search(x, y):
        x, y = x.tolist(), y.tolist()
        before = impurity(y)
        gains = {t: before - _left([v <= t for v in x], y, impurity, weight) for t in cuts(x)}
        return OneOf(choose(gains))

    return search


def best_split_point(x, y, trap):
    return _trapped(_cutting(), trap, x, y)


def value_not_midpoint(x, y):
    cuts = _cutting()(x, y).items
    return OneOf(value for t in cuts for value in (x[x <= t].max(), x[x > t].min()))


def between_equal_values(x, y):
    return _cutting(lambda gains: best(gains)[:1], cuts=lambda x: _midpoints(sorted(x)))(x, y)


def truncated_midpoint(x, right):
    if x.dtype.kind != "i":
        return right
    return OneOf(whole(t) for t in right.items for whole in (math.floor, math.trunc))


def labels_not_sorted(x, y):
    return _cutting()(x[x.argsort()], y)


def repeats_dropped(x, y):
    first = [x.tolist().index(value) for value in sorted(set(x.tolist()))]
    return _cutting()(x[first], y[first])


def gini_returned(x, y, right):
    return _left((x <= right.items[0]).tolist(), y.tolist())


unsorted_neighbours = _cutting(cuts=_midpoints)
unweighted_sides = _cutting(weight=_equally)
highest_gini = _cutting(_worst)
entropy_for_gini = _cutting(impurity=_entropy)
fewest_errors = _cutting(impurity=_errors)
skips_first_midpoint = _cutting(_among(slice(1, None)))
skips_last_midpoint = _cutting(_among(slice(-1)))
needs_improvement = _cutting(_if_gained([None]))


def _subsets(values, largest=10):
    sizes = range(1, min(largest, len(values) // 2) + 1)
    return [frozenset(side) for size in sizes for side in combinations(values, size)]


def _prefixes(values):
    return [frozenset(values[:size]) for size in range(1, len(values))]


def _grouping(choose=best, sides=lambda values, *_: _subsets(values), impurity=_gini, weight=len):
    def search(attribute, y):
        x, y = attribute.tolist(), y.tolist()
        values, before = sorted(set(x)), impurity(y)

        def gain(side):
            return before - _left([value in side for value in x], y, impurity, weight)

        gains = {side: gain(side) for side in sides(values, gain)}
        found = [s for side in choose(gains) for s in (side, frozenset(values) - side)]
        return OneOf(Unordered(sorted(side)) for side in dict.fromkeys(found))

    return search


def best_subset(attribute, y, trap):
    legal = _grouping()(attribute, y)
    if trap:
        wrong = [side.items for side in globals()[trap](attribute, y).items]
        assume(not any(side.items in wrong for side in legal.items))
    return legal


def ordered_by_one_class(attribute, y):
    def search(label):
        order = sorted(set(attribute.tolist()), key=lambda v: (y[attribute == v] == label).mean())
        return _grouping(sides=lambda *_: _prefixes(order))(attribute, y).items

    return OneOf(side for label in sorted(set(y.tolist())) for side in search(label))


def _greedy(values, gain):
    side = frozenset()
    for _ in values[1:]:
        side = max((side | {value} for value in values if value not in side), key=gain)
        yield side


def positions_returned(attribute, right):
    values = sorted(set(attribute.tolist()))
    return OneOf(Unordered(map(values.index, side.items)) for side in right.items)


def no_split(attribute, y, right):
    x, y = attribute.tolist(), y.tolist()
    gained = _gini(y) - _left([value in right.items[0].items for value in x], y) > TIE
    return right if gained else OneOf([None, [], Unordered(sorted(set(x)))])


single_values_only = _grouping(sides=lambda values, *_: _subsets(values, 1))
small_subsets_only = _grouping(sides=lambda values, *_: _subsets(values, 2))
halves_left_out = _grouping(sides=lambda values, *_: _subsets(values, (len(values) - 1) // 2 or 1))
prefixes_only = _grouping(sides=lambda values, *_: _prefixes(values))
greedy_search = _grouping(sides=_greedy)
unweighted_groups = _grouping(weight=_equally)
entropy_of_groups = _grouping(impurity=_entropy)
worst_subset = _grouping(_worst)
