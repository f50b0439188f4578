"""Model-written right answers that differ in their method."""

import itertools
import math
import statistics
from fractions import Fraction

import numpy as np
import pandas as pd


def train_test_split__draw_lists(X, y, test_size, rng):
    train = list(range(len(X)))
    test = [train.pop(rng.integers(len(train))) for _ in range(math.ceil(len(X) * test_size))]
    return [[data[i].tolist() for i in rows] for data in (X, y) for rows in (train, test)]


def train_test_split__random_keys_mask(X, y, test_size, rng):
    test = rng.random(len(X)).argsort().argsort() < len(X) * test_size
    return X[~test], X[test], y[~test], y[test]


def train_test_split__pandas_sample(X, y, test_size, rng):
    frame, targets = pd.DataFrame(X), pd.Series(y)
    test = frame.sample(n=math.ceil(len(X) * test_size), random_state=rng).index
    return frame.drop(test), frame.loc[test], targets.drop(test), targets.loc[test]


def k_folds__ceiling_of_rest(n, n_folds):
    folds, start = [], 0
    for left in range(n_folds, 0, -1):
        stop = start + math.ceil((n - start) / left)
        folds.append([[*range(start), *range(stop, n)], list(range(start, stop))])
        start = stop
    return folds


def k_folds__array_split(n, n_folds):
    return [
        (np.setdiff1d(np.arange(n), test), test) for test in np.array_split(np.arange(n), n_folds)
    ]


def k_folds__dealt_then_sorted(n, n_folds):
    fold = pd.Series(np.sort(np.arange(n) % n_folds))
    return [(fold.index[fold != i], fold.index[fold == i]) for i in range(n_folds)]


def parameter_grid__grow(grid):
    settings = [{}]
    for name in sorted(grid, reverse=True):
        settings = [{**old, name: value} for value in grid[name] for old in settings]
    return settings


def parameter_grid__mixed_radix(grid):
    settings = []
    for number in range(math.prod(map(len, grid.values()))):
        setting = {}
        for name, values in grid.items():
            number, digit = divmod(number, len(values))
            setting[name] = values[digit]
        settings.append(setting)
    return settings


def parameter_grid__product_of_pairs(grid):
    return list(map(dict, itertools.product(*([(n, v) for v in grid[n]] for n in grid))))


def choose_k__fractions_largest(X, y, candidates, n_folds):
    rows, labels = X.tolist(), y.tolist()
    scores = dict.fromkeys(candidates, 0)
    for train, test in k_folds__ceiling_of_rest(len(X), n_folds):
        for i in test:
            near = sorted(train, key=lambda j: math.dist(rows[i], rows[j]))
            for k in scores:
                if statistics.mode(labels[j] for j in near[:k]) == labels[i]:
                    scores[k] += Fraction(1, len(test))
    return max(scores, key=lambda k: (scores[k], k))


def choose_k__expanded_cumulative_votes(X, y, candidates, n_folds):
    labels, codes = np.unique(y, return_inverse=True)
    squares = (X**2).sum(axis=1) - 2 * X @ X.T
    ks, errors = np.array(candidates), np.zeros(len(candidates))
    for train, test in k_folds__array_split(len(X), n_folds):
        near = codes[train][np.argsort(squares[np.ix_(test, train)], axis=1)]
        votes = np.eye(len(labels))[near].cumsum(axis=1)[:, ks - 1]
        errors += (votes.argmax(axis=2) != codes[test][:, None]).mean(axis=0) / n_folds
    return ks[errors.argmin()]


def choose_k__masked_matrix_last(X, y, candidates, n_folds):
    fold = np.sort(np.arange(len(X)) % n_folds)
    D = np.linalg.norm(X[:, None] - X, axis=2)
    D[fold[:, None] == fold] = np.inf
    near = y[D.argsort(axis=1)].tolist()

    def score(k):
        guesses = np.array([max(statistics.multimode(row[:k])) for row in near])
        return pd.Series(guesses == y).groupby(fold).mean().mean()

    return max(reversed(candidates), key=score)
