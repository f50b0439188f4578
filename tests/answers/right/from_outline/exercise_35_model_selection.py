"""Model-written right answers, written from the curriculum alone."""

import math
import statistics
from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd


def train_test_split__fisher_yates_lists(X, y, test_size, rng):
    pairs = [(list(row), target) for row, target in zip(X, y)]
    for i in range(len(pairs) - 1, 0, -1):
        j = rng.integers(i + 1)
        pairs[i], pairs[j] = pairs[j], pairs[i]
    cut = len(pairs) - math.ceil(len(pairs) * test_size)
    rows, targets = [row for row, _ in pairs], [target for _, target in pairs]
    return [rows[:cut], rows[cut:], targets[:cut], targets[cut:]]


def train_test_split__pandas_sample(X, y, test_size, rng):
    frame, target = pd.DataFrame(X), pd.Series(y)
    test = frame.sample(n=math.ceil(len(frame) * test_size), random_state=rng)
    train = frame.drop(test.index).sample(frac=1, random_state=rng)
    return train, test, target.loc[train.index], target.loc[test.index]


def train_test_split__sort_random_keys(X, y, test_size, rng):
    order = np.argsort(rng.random(len(y)))
    n_train = len(y) - int(np.ceil(test_size * len(y)))
    return (*np.split(np.asarray(X)[order], [n_train]), *np.split(np.asarray(y)[order], [n_train]))


def k_folds__plain_lists(n, n_folds):
    folds, start = [], 0
    for left in range(n_folds, 0, -1):
        stop = start + math.ceil((n - start) / left)
        folds.append([[*range(start), *range(stop, n)], list(range(start, stop))])
        start = stop
    return folds


def k_folds__sorted_remainders(n, n_folds):
    fold_of = np.sort(np.arange(n) % n_folds)
    return tuple((np.where(fold_of != f)[0], np.where(fold_of == f)[0]) for f in range(n_folds))


def k_folds__pandas_indexes(n, n_folds):
    index = pd.RangeIndex(n)
    size, extra = divmod(n, n_folds)
    edges = [f * size + min(f, extra) for f in range(n_folds + 1)]
    return [(index.difference(index[a:b]), index[a:b]) for a, b in zip(edges, edges[1:])]


def parameter_grid__recursive(grid):
    if not grid:
        return [{}]
    rest = dict(grid)
    name, values = rest.popitem()
    return [{name: value, **tail} for value in values for tail in parameter_grid__recursive(rest)]


def parameter_grid__mixed_radix_tuple(grid):
    combinations = []
    for number in range(math.prod(len(values) for values in grid.values())):
        combination = {}
        for name, values in grid.items():
            number, digit = divmod(number, len(values))
            combination[name] = list(values)[digit]
        combinations.append(combination)
    return tuple(combinations)


def parameter_grid__depth_first_stack(grid):
    names = sorted(grid)
    stack, finished = [{}], []
    while stack:
        partial = stack.pop()
        if len(partial) == len(names):
            finished.append(partial)
        else:
            name = names[len(partial)]
            stack.extend(partial | {name: value} for value in grid[name])
    return finished


def choose_k__exact_fractions_last_best(X, y, candidates, n_folds):
    rows = np.asarray(X, dtype=float).tolist()
    scores = {k: Fraction(0) for k in candidates}
    for train, test in k_folds__plain_lists(len(rows), n_folds):
        for i in test:
            ranked = [y[j] for _, j in sorted((math.dist(rows[i], rows[j]), j) for j in train)]
            for k in scores:
                if Counter(ranked[:k]).most_common(1)[0][0] == y[i]:
                    scores[k] += Fraction(1, len(test))
    return max(reversed(scores), key=scores.get)


def choose_k__score_table_printed(X, y, candidates, n_folds):
    X, y = np.asarray(X, dtype=float), np.asarray(y)
    records = []
    for train, test in k_folds__sorted_remainders(len(y), n_folds):
        ranked = y[train][np.linalg.norm(X[test, None] - X[train], axis=2).argsort(axis=1)]
        for k in candidates:
            votes = [max(statistics.multimode(row[:k])) for row in ranked.tolist()]
            records.append({"k": k, "accuracy": np.mean(np.array(votes) == y[test])})
    table = pd.DataFrame(records).groupby("k")["accuracy"].mean()
    print(table)
    return table.idxmax()


def choose_k__expanded_square_error_rates(X, y, candidates, n_folds):
    X = X - np.median(X, axis=0)
    labels, codes = np.unique(y, return_inverse=True)
    norms = (X**2).sum(axis=1)
    squares = np.maximum(norms[:, None] + norms - 2 * X @ X.T, 0)
    candidates = np.array(list(candidates))
    errors = np.zeros(len(candidates))
    for train, test in k_folds__sorted_remainders(len(y), n_folds):
        ranked = codes[train][squares[np.ix_(test, train)].argsort(axis=1)]
        winners = np.eye(len(labels))[ranked].cumsum(axis=1).argmax(axis=2)
        chosen = winners[:, np.minimum(candidates, len(train)) - 1]
        errors += (chosen != codes[test, None]).mean(axis=0)
    return candidates[errors.argmin()]
