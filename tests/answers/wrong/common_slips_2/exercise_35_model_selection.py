"""Model-written wrong answers, written from the stub alone."""

from itertools import product

import numpy as np


def _mode(y):
    values, counts = np.unique(y, return_counts=True)
    return values[counts.argmax()]


def train_test_split__rounds(X, y, test_size, rng):
    """Rounds the test count to the nearest integer."""
    m = int(round(len(y) * test_size))
    order = rng.permutation(len(y))
    a, b = order[m:], order[:m]
    return X[a], X[b], y[a], y[b]


def train_test_split__with_replacement(X, y, test_size, rng):
    """Draws the test rows with replacement."""
    m = int(np.ceil(len(y) * test_size))
    order = rng.permutation(len(y))
    b = rng.choice(order, m)
    a = np.setdiff1d(order, b)
    return X[a], X[b], y[a], y[b]


def train_test_split__floor_plus_one(X, y, test_size, rng):
    """Tests one row too many when the product is whole."""
    m = int(len(y) * test_size) + 1
    order = rng.permutation(len(y))
    a, b = order[m:], order[:m]
    return X[a], X[b], y[a], y[b]


def k_folds__interleaved(n, n_folds):
    """Deals the rows out in turn."""
    rows = np.arange(n)
    blocks = [rows[i::n_folds] for i in range(n_folds)]
    return [(np.setdiff1d(rows, b), b) for b in blocks]


def k_folds__remainder_last(n, n_folds):
    """Gives the remainder to the last fold."""
    rows = np.arange(n)
    blocks = np.split(rows, np.arange(1, n_folds) * (n // n_folds))
    return [(np.setdiff1d(rows, b), b) for b in blocks]


def k_folds__ceil_boundaries(n, n_folds):
    """Spreads the larger blocks out instead of putting them first."""
    rows = np.arange(n)
    blocks = np.split(rows, -(-np.arange(1, n_folds) * n // n_folds))
    return [(np.setdiff1d(rows, b), b) for b in blocks]


def parameter_grid__zipped(grid):
    """Zips the lists."""
    return [dict(zip(grid, values)) for values in zip(*grid.values())]


def parameter_grid__sorted_names(grid):
    """Sorts the names but not the lists."""
    return [dict(zip(sorted(grid), values)) for values in product(*grid.values())]


def parameter_grid__through_numpy(grid):
    """Passes values through arrays, changing mixed types."""
    return [
        dict(zip(grid, values))
        for values in product(*[np.array(v).tolist() for v in grid.values()])
    ]


def choose_k__last_fold(X, y, candidates, n_folds):
    """Scores only the last fold."""
    rows = np.arange(len(y))
    scores = []
    for k in candidates:
        folds = []
        for test in np.array_split(rows, n_folds):
            train = np.setdiff1d(rows, test)
            folds.append(
                [
                    _mode(y[train][np.argsort(np.linalg.norm(X[train] - X[i], axis=1))[:k]]) == y[i]
                    for i in test
                ]
            )
        scores.append(np.mean([np.mean(f) for f in folds[-1:]]))
    return candidates[int(np.argmax(scores))]


def choose_k__labels_unsliced(X, y, candidates, n_folds):
    """Indexes all labels with training positions."""
    rows = np.arange(len(y))
    scores = []
    for k in candidates:
        folds = []
        for test in np.array_split(rows, n_folds):
            train = np.setdiff1d(rows, test)
            folds.append(
                [
                    _mode(y[np.argsort(np.linalg.norm(X[train] - X[i], axis=1))[:k]]) == y[i]
                    for i in test
                ]
            )
        scores.append(np.mean([np.mean(f) for f in folds]))
    return candidates[int(np.argmax(scores))]


def choose_k__pooled(X, y, candidates, n_folds):
    """Pools the rows of unequal folds."""
    rows = np.arange(len(y))
    scores = []
    for k in candidates:
        folds = []
        for test in np.array_split(rows, n_folds):
            train = np.setdiff1d(rows, test)
            folds.append(
                [
                    _mode(y[train][np.argsort(np.linalg.norm(X[train] - X[i], axis=1))[:k]]) == y[i]
                    for i in test
                ]
            )
        scores.append(np.mean(np.concatenate(folds)))
    return candidates[int(np.argmax(scores))]
