"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math
from collections import Counter

import numpy as np


def _majority(y):
    return Counter(np.asarray(y).tolist()).most_common(1)[0][0]


def _squared(A, B):
    return ((A[:, None] - B[None]) ** 2).sum(axis=2)


def _knn(X, y, X_new, k):
    return np.array([_majority(y[np.argsort(d)[:k]]) for d in _squared(X_new, X)])


def train_test_split__train_by_value(X, y, test_size, rng):
    """Wrong when a training row equals a test row."""
    order = rng.permutation(len(X))
    n_test = math.ceil(len(X) * test_size)
    test = order[:n_test]
    tested = set(map(tuple, X[test]))
    train = [i for i in order if tuple(X[i]) not in tested]
    return X[train], X[test], y[train], y[test]


def train_test_split__rounded_product(X, y, test_size, rng):
    """Wrong when n times test_size is barely above a whole number."""
    order = rng.permutation(len(X))
    n_test = math.ceil(round(len(X) * test_size, 2))
    test, train = order[:n_test], order[n_test:]
    return X[train], X[test], y[train], y[test]


def k_folds__set_difference_order(n, n_folds):
    """Wrong when a set of few large indices does not iterate in ascending order."""
    blocks = np.array_split(np.arange(n), n_folds)
    return [(np.array(list(set(range(n)) - set(test.tolist()))), test) for test in blocks]


def k_folds__skip_falsy_blocks(n, n_folds):
    """Wrong when the first block holds only the index 0."""
    blocks = np.array_split(np.arange(n), n_folds)
    return [(np.setdiff1d(np.arange(n), test), test) for test in blocks if test.any()]


def parameter_grid__none_is_unset(grid):
    """Wrong when a value is None."""
    return [
        {name: v for name, v in zip(grid, values) if v is not None}
        for values in itertools.product(*grid.values())
    ]


def parameter_grid__lists_through_numpy(grid):
    """Wrong when one list mixes numbers and strings."""
    return [
        dict(zip(grid, values))
        for values in itertools.product(*(np.array(options).tolist() for options in grid.values()))
    ]


def choose_k__skip_full_size_k(X, y, candidates, n_folds):
    """Wrong when the best k is the size of the smallest training part."""
    scores = {}
    for k in candidates:
        if k >= len(X) - math.ceil(len(X) / n_folds) and scores:
            continue
        accuracies = []
        for test in np.array_split(np.arange(len(X)), n_folds):
            train = np.setdiff1d(np.arange(len(X)), test)
            accuracies.append(np.mean(_knn(X[train], y[train], X[test], k) == y[test]))
        scores[k] = np.mean(accuracies)
    return max(scores, key=scores.get)


def choose_k__rounded_percent(X, y, candidates, n_folds):
    """Wrong when two candidates score within the same whole percent."""
    scores = {}
    for k in candidates:
        accuracies = []
        for test in np.array_split(np.arange(len(X)), n_folds):
            train = np.setdiff1d(np.arange(len(X)), test)
            accuracies.append(np.mean(_knn(X[train], y[train], X[test], k) == y[test]))
        scores[k] = round(100 * np.mean(accuracies))
    return max(scores, key=scores.get)
