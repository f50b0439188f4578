"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[np.argmax(counts)].item()


def _distances(A, B):
    return np.sqrt(((A[:, None, :] - B[None, :, :]) ** 2).sum(axis=2))


def train_test_split__floor_plus_one(X, y, test_size, rng):
    """Wrong when n times test_size is a whole number."""
    order = rng.permutation(len(X))
    size = int(len(X) * test_size) + 1
    test, train = order[:size], order[size:]
    return X[train], X[test], y[train], y[test]


def train_test_split__rest_by_value(X, y, test_size, rng):
    """Wrong when rows are repeated."""
    order = rng.permutation(len(X))
    size = math.ceil(len(X) * test_size)
    test = order[:size]
    tested = {tuple(row) for row in X[test]}
    train = [i for i in order if tuple(X[i]) not in tested]
    return X[train], X[test], y[train], y[test]


def k_folds__remainder_to_first(n, n_folds):
    """Wrong when two or more rows are left over."""
    size, extra = divmod(n, n_folds)
    indices = np.arange(n)
    blocks = np.split(indices, extra + size * np.arange(1, n_folds))
    return [(np.setdiff1d(indices, test), test) for test in blocks]


def k_folds__set_order(n, n_folds):
    """Wrong when the training part is a small set of high indices, which a set reorders."""
    indices = set(range(n))
    blocks = np.array_split(np.arange(n), n_folds)
    return [(np.array(list(indices - set(test.tolist()))), test) for test in blocks]


def parameter_grid__none_left_out(grid):
    """Wrong when a value is None."""
    return [
        {name: value for name, value in zip(grid, values) if value is not None}
        for values in itertools.product(*grid.values())
    ]


def parameter_grid__through_arrays(grid):
    """Wrong when one list mixes numbers with strings."""
    lists = [np.array(values).tolist() for values in grid.values()]
    return [dict(zip(grid, values)) for values in itertools.product(*lists)]


def choose_k__partition(X, y, candidates, n_folds):
    """Wrong when a candidate equals the size of the smallest training part."""
    scores = []
    for k in candidates:
        folds = []
        for test in np.array_split(np.arange(len(X)), n_folds):
            train = np.setdiff1d(np.arange(len(X)), test)
            near = np.argpartition(_distances(X[test], X[train]), k, axis=1)[:, :k]
            folds.append(np.array([_majority(y[train][row]) for row in near]) == y[test])
        scores.append(np.mean([hits.mean() for hits in folds]))
    return candidates[int(np.argmax(scores))]


def choose_k__pooled_rows(X, y, candidates, n_folds):
    """Wrong when the folds differ in size and that decides between close candidates."""
    scores = []
    for k in candidates:
        folds = []
        for test in np.array_split(np.arange(len(X)), n_folds):
            train = np.setdiff1d(np.arange(len(X)), test)
            near = np.argsort(_distances(X[test], X[train]), axis=1)[:, :k]
            folds.append(np.array([_majority(y[train][row]) for row in near]) == y[test])
        scores.append(np.concatenate(folds).mean())
    return candidates[int(np.argmax(scores))]
