"""Model-written answers that are wrong only in a rare situation."""

import itertools
import math

import numpy as np


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def _distances(A, B):
    return np.sqrt(((A[:, None] - B[None]) ** 2).sum(axis=2))


def _knn(X, y, X_new, k):
    return np.array([_majority(y[np.argsort(d)[:k]]) for d in _distances(X_new, X)])


def train_test_split__rounds_the_product(X, y, test_size, rng):
    """Wrong when n times test_size is only just above a whole number."""
    order = rng.permutation(len(X))
    count = math.ceil(round(len(X) * test_size, 2))
    test, train = order[:count], order[count:]
    return X[train], X[test], y[train], y[test]


def train_test_split__shuffles_one_table(X, y, test_size, rng):
    """Wrong when the targets are strings, so the features become text."""
    data = rng.permutation(np.column_stack([X, y]))
    count = math.ceil(len(X) * test_size)
    return data[count:, :-1], data[:count, :-1], data[count:, -1], data[:count, -1]


def k_folds__negative_slices(n, n_folds):
    """Wrong when n is divisible by n_folds, where a slice from -0 takes everything."""
    size, extra = divmod(n, n_folds)
    sizes = np.full(n_folds, size)
    sizes[-extra:] += 1
    blocks = np.split(np.arange(n), np.cumsum(sizes[::-1])[:-1])
    return [(np.setdiff1d(np.arange(n), test), test) for test in blocks]


def k_folds__squeezed_indices(n, n_folds):
    """Wrong when a fold holds a single row."""
    fold = np.sort(np.arange(n) % n_folds)
    return [
        (np.argwhere(fold != i).squeeze(), np.argwhere(fold == i).squeeze()) for i in range(n_folds)
    ]


def parameter_grid__through_arrays(grid):
    """Wrong when one list mixes numbers and strings."""
    return [
        dict(zip(grid, values))
        for values in itertools.product(*(np.array(options).tolist() for options in grid.values()))
    ]


def parameter_grid__flattens_tuples(grid):
    """Wrong when a value is itself a tuple."""
    combinations = [()]
    for options in grid.values():
        wrapped = [v if isinstance(v, tuple) else (v,) for v in options]
        combinations = [start + v for start in combinations for v in wrapped]
    return [dict(zip(grid, values)) for values in combinations]


def choose_k__strictly_smaller_k(X, y, candidates, n_folds):
    """Wrong when the best k equals the size of the smallest training part."""

    def score(k):
        accuracies = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            train = np.setdiff1d(np.arange(len(y)), test)
            accuracies.append(np.mean(_knn(X[train], y[train], X[test], k) == y[test]))
        return np.mean(accuracies)

    smallest = len(y) - math.ceil(len(y) / n_folds)
    usable = [k for k in candidates if k < smallest] or candidates
    return max(usable, key=score)


def choose_k__starts_at_zero(X, y, candidates, n_folds):
    """Wrong when every candidate gets every row wrong."""

    def score(k):
        accuracies = []
        for test in np.array_split(np.arange(len(y)), n_folds):
            train = np.setdiff1d(np.arange(len(y)), test)
            accuracies.append(np.mean(_knn(X[train], y[train], X[test], k) == y[test]))
        return np.mean(accuracies)

    best, highest = 1, 0.0
    for k in candidates:
        if score(k) > highest:
            best, highest = k, score(k)
    return best
