"""Model-written wrong answers, written from the curriculum alone."""

import math
from collections import Counter
from itertools import product

import numpy as np


def _folds(n, n_folds):
    return [(np.setdiff1d(np.arange(n), t), t) for t in np.array_split(np.arange(n), n_folds)]


def _hits(X, y, k, n_folds):
    result = []
    for train, test in _folds(len(y), n_folds):
        distances = np.linalg.norm(X[test][:, None].astype(float) - X[train], axis=2)
        neighbours = y[train][np.argsort(distances, axis=1)[:, :k]]
        votes = np.array([Counter(row).most_common(1)[0][0] for row in neighbours])
        result.append(votes == y[test])
    return result


def train_test_split__stacked_with_targets(X, y, test_size, rng):
    """Shuffles X and y as one array; string labels turn the features into text."""
    data = rng.permutation(np.column_stack([X, y]))
    count = math.ceil(len(y) * test_size)
    return data[count:, :-1], data[:count, :-1], data[count:, -1], data[:count, -1]


def train_test_split__whole_percent(X, y, test_size, rng):
    """Rounds test_size to a whole percent; the count is off for sizes such as 1/8 or 1/3."""
    order = rng.permutation(len(y))
    count = math.ceil(len(y) * round(test_size * 100) / 100)
    return X[order[count:]], X[order[:count]], y[order[count:]], y[order[:count]]


def train_test_split__counts_training_rows(X, y, test_size, rng):
    """Rounds n · (1 − test_size) down; the float can fall just short of a whole number."""
    train, test = np.split(rng.permutation(len(X)), [math.floor((1 - test_size) * len(X))])
    return X[train], X[test], y[train], y[test]


def k_folds__remainder_in_first_fold(n, n_folds):
    """Gives all spare rows to the first fold; wrong when two or more are left over."""
    size, spare = divmod(n, n_folds)
    tests = np.split(np.arange(n), [spare + size * i for i in range(1, n_folds)])
    return [(np.setdiff1d(np.arange(n), test), test) for test in tests]


def k_folds__train_in_set_order(n, n_folds):
    """Takes the training rows from a set difference, which is not always ascending."""
    tests = np.array_split(np.arange(n), n_folds)
    return [(np.array(list(set(range(n)) - set(test.tolist()))), test) for test in tests]


def parameter_grid__values_through_numpy(grid):
    """Passes each list through NumPy, so numbers listed beside a string become strings."""
    values = [np.array(options).tolist() for options in grid.values()]
    return [dict(zip(grid, combination)) for combination in product(*values)]


def parameter_grid__none_left_out(grid):
    """Omits a parameter whose value is None, such as an unlimited max_depth."""
    return [
        {name: value for name, value in zip(grid, combination) if value is not None}
        for combination in product(*grid.values())
    ]


def choose_k__pooled_accuracy(X, y, candidates, n_folds):
    """Pools all rows instead of averaging folds; can differ when folds are unequal."""
    return max(candidates, key=lambda k: np.concatenate(_hits(X, y, k, n_folds)).mean())


def choose_k__rounded_accuracy(X, y, candidates, n_folds):
    """Compares accuracies rounded to two places, so a narrow winner loses to an earlier k."""
    scores = [round(np.mean([h.mean() for h in _hits(X, y, k, n_folds)]), 2) for k in candidates]
    return candidates[int(np.argmax(scores))]
