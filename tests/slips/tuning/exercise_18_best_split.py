import itertools
import math
from collections import Counter


def impurity(labels, measure):
    total = 0
    for count in Counter(labels).values():
        p = count / len(labels)
        if measure == "gini":
            total += p * (1 - p)
        else:
            total -= p * math.log2(p)
    return total


def after_split(column, y, measure):
    groups = {}
    for value, label in zip(column, y):
        groups.setdefault(value, []).append(label)
    total = 0
    for group in groups.values():
        total += len(group) / len(y) * impurity(group, measure)
    return total


def best_attribute(X, y, measure):
    scores = []
    for j in range(X.shape[1]):
        column = X[:, j]
        # slip: column = X[j]
        gain = impurity(y, measure) - after_split(column, y, measure)
        if measure == "gain_ratio" and len(set(column)) > 1:
        # gap: if measure == "gain_ratio":
            gain = gain / impurity(column, measure)
            # slip: gain = gain / impurity(y, measure)
        scores.append(gain)
    return scores.index(max(scores))


def best_split_point(x, y):
    values = sorted(set(x))
    # gap: values = list(set(x))
    best = None
    lowest = math.inf
    # slip: lowest = 0
    for i in range(len(values) - 1):
        middle = values[i] / 2 + values[i + 1] / 2
        cost = after_split(x <= middle, y, "gini")
        if cost < lowest:
            lowest = cost
            best = middle
            # slip: best = values[i]
    return best


def best_subset(attribute, y):
    values = sorted(set(attribute))
    best = None
    lowest = math.inf
    for size in range(1, len(values)):
        for subset in itertools.combinations(values, size):
            inside = [value in subset for value in attribute]
            cost = after_split(inside, y, "gini")
            if cost < lowest:
                lowest = cost
                best = list(subset)
            # slip: best = list(subset)
    return best
